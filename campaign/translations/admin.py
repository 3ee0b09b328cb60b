"""The page on which an author gives everything that one row says, in one other language."""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.contrib import admin, messages
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import translation

from campaign.translations import memory
from campaign.translations.models import LONGEST, Translation, digest_of
from campaign.translations.texts import FIELDS, page_of, shown_with, texts_of
from game.shown import fingerprint, has_changed
from game.widgets.admin_edits import EDITED_ELSEWHERE, ContentAdmin
from game.words.authored import shipped

KINDS = {model._meta.model_name: model for model in FIELDS}


@admin.register(Translation)
class TranslationAdmin(ContentAdmin):
    list_display = ["original", "language", "text"]
    list_filter = ["language"]
    search_fields = ["original", "text"]
    fields = ["language", "original", "text"]
    readonly_fields = ["language", "original"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        """One is added from the page of whatever it translates."""
        return False

    def tools(self) -> dict[str, tuple[str, Callable[..., Any]]]:
        return {"of": ("of/<slug:kind>/<int:number>/", self.of_a_row)}

    def of_a_row(self, request: HttpRequest, kind: str, number: int) -> HttpResponse:
        others = [each for each in settings.LANGUAGES if each[0] != settings.LANGUAGE_CODE]
        offered = dict([*others, *settings.LANGUAGES])
        language = request.GET.get("language", next(iter(offered)))
        if kind not in KINDS or language not in offered:
            raise Http404
        row = get_object_or_404(KINDS[kind], pk=number)
        texts, own = texts_of([row]), memory.stored().get(language, {})
        # A field is named for its line, so that one which was edited meanwhile gets no wrong text.
        fields = {digest_of(each.line): each for each in texts}
        typed = {name: " ".join(request.POST.get(name, "").split()) for name in fields}
        mark = fingerprint([own.get(each.line) for each in texts], list(fields))
        if request.method == "POST":
            if has_changed(request.POST.get("shown", ""), mark):
                messages.error(request, EDITED_ELSEWHERE)
            elif any(len(text) > LONGEST or "\0" in text for text in typed.values()):
                messages.error(request, f"Nothing was saved: a line may have {LONGEST} characters.")
            else:
                with transaction.atomic():
                    for name in fields.keys() & request.POST.keys():
                        if typed[name] != own.get(fields[name].line, ""):
                            memory.keep(language, fields[name].line, typed[name])
                    memory.refresh_on_commit()
                messages.success(request, f"The texts in {offered[language]} are saved.")
                return redirect(request.get_full_path())
        with translation.override(language):
            given = [
                (
                    name,
                    each,
                    typed[name] if name in request.POST else own.get(each.line, ""),
                    shipped(each.line),
                )
                for name, each in fields.items()
            ]
        context = self.admin_site.each_context(request) | {
            "title": f"{row}, in other languages",
            "row": row,
            "editor": reverse(f"admin:campaign_{kind}_change", args=[number]),
            "offered": offered.items(),
            "language": language,
            "lines": given,
            "related": [(each, page_of(each)) for each in shown_with(row)],
            "shown": mark,
        }
        return render(request, "admin/campaign/translate.html", context)
