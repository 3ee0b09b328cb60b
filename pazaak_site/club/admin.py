from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import format_html

from campaign.opponents.portraits import MAX_UPLOAD_BYTES, checked_portrait
from game.engine.errors import MalformedError
from game.shown import fingerprint
from game.views.links import shareable
from game.widgets.admin_edits import ContentAdmin, EditForm, values_of
from pazaak_site.club.models import Club, Invitation

LOGO_SIZE = (384, 128)


class ClubForm(EditForm):
    upload = forms.FileField(
        label="Upload a logo", required=False, help_text="PNG, JPEG, WebP or GIF, up to 4 MB."
    )
    drop_logo = forms.BooleanField(label="Stop using the logo", required=False)

    @staticmethod
    def revision(row: Club) -> str:
        return fingerprint(values_of(row, left_out=["logo"]))

    def clean_upload(self) -> bytes:
        if not (file := self.cleaned_data["upload"]):
            return b""
        try:
            return checked_portrait(file.read(MAX_UPLOAD_BYTES + 1), LOGO_SIZE, is_cropped=False)
        except MalformedError as error:
            raise forms.ValidationError(str(error)) from error

    def save(self, commit: bool = True) -> Any:
        if self.cleaned_data["upload"] or self.cleaned_data["drop_logo"]:
            self.instance.set_logo(self.cleaned_data["upload"])
        return super().save(commit)


@admin.register(Club)
class ClubAdmin(ContentAdmin):
    form = ClubForm
    readonly_fields = ["logo_now"]
    fieldsets = [
        (None, {"fields": ["name", "logo_now", "upload", "drop_logo", "welcome"]}),
        ("News", {"fields": ["announcement", "chat_url"]}),
        ("Pages", {"fields": ["rules", "privacy"]}),
        ("Members", {"fields": ["sign_up", "blocked_words"]}),
    ]

    @admin.display(description="Logo")
    def logo_now(self, club: Club) -> str:
        if not club.logo_url:
            return "None"
        return format_html('<img src="{}" alt="The logo" height="64">', club.logo_url)

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.name == "chat_url":
            kwargs["assume_scheme"] = "https"
        return super().formfield_for_dbfield(db_field, request, **kwargs)

    def changelist_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        """There is only one, so its list leads to it."""
        if not self.has_change_permission(request):
            return super().changelist_view(request, *args, **kwargs)
        return redirect("admin:club_club_change", Club.objects.get_or_create(pk=1)[0].pk)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(Invitation)
class InvitationAdmin(ContentAdmin):
    fields = ["note", "uses", "expires_at"]

    def get_list_display(self, request: HttpRequest) -> Any:
        @admin.display(description="Link to send")
        def link(invitation: Invitation) -> str:
            address = shareable(request, reverse("invitation", args=[invitation.token]))
            context = {"link": address, "id": f"link-{invitation.pk}"}
            return render_to_string("admin/link_to_copy.html", context)

        return ["__str__", link, "used", "uses", "expires_at"]
