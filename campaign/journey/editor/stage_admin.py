"""A stage's editor. Stages are listed in their campaign's, and have no list of their own."""

from typing import Any, ClassVar

from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html

from campaign.journey.editor import tools
from campaign.journey.editor.forms import StageForm
from campaign.journey.models import Stage, Storyline
from campaign.twists.widgets import TWIST_ROWS
from game.widgets.admin_edits import ContentAdmin

FOLDED = {"classes": ["collapse"]}
TWISTS = [
    *TWIST_ROWS,
    "borrowed_deck",
    ("player_hand_size", "opponent_hand_size"),
    ("player_sets", "opponent_sets"),
    *("first_turn", "starter", "tiebreaker", "flip"),
]
SETTING = ["world", "place", "room", "opponent_deck", "skill"]


def _storyline_named(request: HttpRequest) -> Storyline | None:
    number = request.GET.get("campaign", "")
    is_a_number = number.isascii() and number.isdecimal() and len(number) < 10
    return Storyline.objects.filter(pk=number).first() if is_a_number else None


def add_url(storyline: Storyline) -> str:
    return f"{reverse('admin:campaign_stage_add')}?campaign={storyline.pk}"


@admin.register(Stage)
class StageAdmin(ContentAdmin):
    form = StageForm
    change_form_template = "admin/campaign/storyline/stage.html"
    prepopulated_fields = {"slug": ["title"]}
    fieldsets: ClassVar[Any] = [
        (None, {"fields": ["title", "slug", "opponent", "teaser", "comes_after", "kind"]}),
        ("To pass", {"fields": ["goal", ("purse", "min_stake", "max_stake"), "conditions"]}),
        ("Prize", {"fields": ["prize_cards", "prize_credits", "prize_shelf"]}),
        ("Scenes", {"fields": ["before", "after"]}),
        ("Medals", {"fields": ["medals"], **FOLDED}),
        ("Twists", {"fields": TWISTS, **FOLDED}),
        ("Another place, deck or skill", {"fields": SETTING, **FOLDED}),
        (
            "Longer routes and endings",
            {"fields": ["leads_to", "is_ending", "is_retired"], **FOLDED},
        ),
    ]

    def get_model_perms(self, request: HttpRequest) -> dict[str, bool]:
        return {}

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.has_change_permission(request, obj)

    def changelist_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return redirect("admin:campaign_storyline_changelist")

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if self.has_add_permission(request) and _storyline_named(request) is None:
            messages.warning(request, "Open a campaign to add a stage to it.")
            return redirect("admin:campaign_storyline_changelist")
        return super().add_view(request, *args, **kwargs)

    def get_form(self, request: HttpRequest, obj: Any = None, *args: Any, **kwargs: Any) -> Any:
        form: Any = super().get_form(request, obj, *args, **kwargs)
        form.storyline = obj.storyline if obj else _storyline_named(request)
        return form

    def render_change_form(self, request: HttpRequest, context: Any, *args: Any, **kw: Any) -> Any:
        context |= tools.outline(context["adminform"].form.storyline)
        return super().render_change_form(request, context, *args, **kw)

    def save_model(self, request: HttpRequest, obj: Stage, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        form.put_in_place()

    def response_add(self, request: HttpRequest, obj: Stage, post_url_continue: Any = None) -> Any:
        return self.response_change(request, obj)

    def response_change(self, request: HttpRequest, obj: Stage) -> Any:
        if "_play_test" in request.POST and request.user.has_perm("campaign.change_storyline"):
            return tools.test_from(request, obj.storyline, obj)
        link = (tools.editor_url(obj), obj)
        self.message_user(request, format_html('The stage <a href="{}">{}</a> is saved.', *link))
        if "_addanother" in request.POST:
            return redirect(add_url(obj.storyline))
        return redirect(tools.editor_url(obj if "_continue" in request.POST else obj.storyline))

    def delete_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> Any:
        stage = self.get_object(request, object_id) if request.method == "POST" else None
        response = super().delete_view(request, object_id, *args, **kwargs)
        is_done = stage and response.status_code == 302
        return redirect(tools.editor_url(stage.storyline)) if stage and is_done else response
