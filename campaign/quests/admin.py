from collections.abc import Callable
from typing import Any

from adminsortable2.admin import SortableAdminMixin
from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html, format_html_join

from accounts.players import ensure_player
from campaign.conditions import counted
from campaign.quests import authoring, history, history_pages, solutions, suggestion_admin  # noqa: F401
from campaign.quests.awards import holders
from campaign.quests.editor import MedalForm, MedalFormSet, QuestForm, revision_of
from campaign.quests.models import Chapter, CheckReport, Medal, Quest, Rank, UnsolvedMedal
from campaign.quests.models.authored import today
from campaign.twists.widgets import TWIST_ROWS
from game.shown import has_changed
from game.views.refusals import shown_by
from game.widgets.admin_edits import ContentAdmin

UNSOLVED_SINCE_UPGRADE = (
    "An upgrade changed how opponents play, and no way to earn this was found afterwards. Check "
    "the quest, earn it in a play test, or change it."
)


def _set_status(request: HttpRequest, quests: QuerySet[Quest], status: Quest.Status) -> list[Quest]:
    chosen = list(quests)
    for quest in (quest for quest in chosen if quest.status != status):
        history.record(quest)
        quest.status = status
        if status == Quest.Status.PUBLISHED:
            quest.published_on = today()
        Quest.objects.filter(pk=quest.pk).update(status=status, published_on=quest.published_on)
        history.record(quest, ensure_player(request), f"{status.label}.")
    return chosen


def _copy(request: HttpRequest, quest: Quest) -> Quest:
    copy = authoring.duplicate(quest)
    history.record(copy, ensure_player(request), f"Copied from {quest}.")
    return copy


@admin.register(Chapter)
class ChapterAdmin(SortableAdminMixin, ContentAdmin):
    list_display = ["title", "medals_needed", "medals_count"]
    prepopulated_fields = {"slug": ["title"]}


class MedalInline(admin.StackedInline[Medal, Quest]):
    model = Medal
    form = MedalForm
    formset = MedalFormSet
    fields = [("rank", "title"), "conditions", ("held_by", "known_solution")]
    readonly_fields = ["held_by", "known_solution"]
    extra = 0
    min_num = 1
    max_num = len(Rank)

    @admin.display(description="Players")
    def held_by(self, medal: Medal) -> str:
        stored = Medal.objects.filter(pk=medal.pk).first() if medal.pk else None
        if not (count := holders(stored) if stored else 0):
            return "Nobody holds it yet."
        return format_html(
            '<b class="held">Held by {}.</b> With another rank or title it stays theirs. With '
            "other conditions it is a new medal to earn, and they keep the old one in their case.",
            counted(count, "player"),
        )

    @admin.display(description="Solution")
    def known_solution(self, medal: Medal) -> str:
        stored = Medal.objects.filter(pk=medal.pk).first() if medal.pk else None
        brief = solutions.QuestCopy.of(stored.quest) if stored and stored.solution else None
        if not (stored and brief and solutions.replayed(brief, stored.challenge, stored.solution)):
            if stored and UnsolvedMedal.objects.filter(medal=stored).exists():
                return format_html('<b class="held">{}</b>', UNSOLVED_SINCE_UPGRADE)
            return "None is known. Check the quest, or earn it in a play test."
        address = reverse("admin:campaign_quest_solution", args=[medal.pk])
        return format_html('<a href="{}">Watch a match that earns it</a>', address)


@admin.register(Quest)
class QuestAdmin(SortableAdminMixin, ContentAdmin):
    form = QuestForm
    inlines = [MedalInline]
    change_form_template = "admin/campaign/quest/editor.html"
    list_display = ["title", "status", "chapter", "opponent", "attempts", "success_rates"]
    list_select_related = ["chapter", "opponent"]
    list_filter = ["status", "chapter"]
    actions = ["publish", "retire", "duplicate"]
    readonly_fields = ["table"]
    search_fields = ["title"]
    prepopulated_fields = {"slug": ["title"]}
    # Each is a step of the editor. The medals come before the last.
    fieldsets = [
        ("Story", {"fields": ["title", "slug", "story", "winning_text", "opponent", "room"]}),
        ("Rules", {"fields": ["tiebreaker", "flip", "starter", *TWIST_ROWS]}),
        (
            "Cards",
            {
                "fields": [
                    *("pool", "deck", "player_hand", "opponent_hand"),
                    ("player_hand_size", "opponent_hand_size"),
                ]
            },
        ),
        (
            "Position",
            {
                "description": "Leave all of this as it is for a match that starts afresh.",
                "fields": [
                    ("player_sets", "opponent_sets"),
                    *("player_board", "opponent_board"),
                    ("player_stood", "opponent_stood"),
                    *("first_turn", "draws", "shows_draws", "hints"),
                ],
            },
        ),
        ("Release", {"fields": ["byline", "chapter", "released_on", "status"]}),
    ]

    class Media:
        js = ["js/workbench.js", "js/quest_preview.js"]

    def view_on_site(self, quest: Quest) -> str:
        return reverse("quest" if quest.is_on_offer else "quest_play_test", args=[quest.slug])

    def get_queryset(self, request: HttpRequest) -> QuerySet[Quest]:
        quests: QuerySet[Quest] = super().get_queryset(request)
        return quests.prefetch_related("tallies", "medals")

    def tools(self) -> dict[str, tuple[str, Callable[..., Any]]]:
        return {
            "preview": ("preview/", authoring.preview),
            "check": ("<int:number>/check/", authoring.check),
            "solution": ("solution/<int:number>/", authoring.solution),
            "figures": ("<int:number>/figures/", authoring.figures),
            "restore": ("<int:number>/restore/<int:version>/", history_pages.restore),
        }

    def history_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> Any:
        quest = self.get_object(request, object_id)
        if quest and self.has_view_or_change_permission(request, quest):
            return history_pages.versions(request, quest)
        return super().history_view(request, object_id, extra_context)

    @admin.display(description="The table")
    def table(self, quest: Quest) -> str:
        return format_html(
            '<iframe id="quest-preview" title="The starting position" data-address="{}" '
            'data-fields="{}"></iframe>',
            reverse("admin:campaign_quest_preview"),
            " ".join(authoring.PreviewForm.base_fields),
        )

    @admin.display(description="Attempts")
    def attempts(self, quest: Quest) -> int:
        tallies = quest.tallies.all()
        return max(sum(t.attempts for t in tallies if t.rank == rank) for rank in Rank)

    @admin.display(description="Medals earned")
    def success_rates(self, quest: Quest) -> str:
        on_offer = {(medal.rank, medal.challenge.asked) for medal in quest.medals.all()}
        tallies = [tally for tally in quest.tallies.all() if (tally.rank, tally.asked) in on_offer]
        tallies.sort(key=lambda tally: tally.rank)
        rates = ((t.get_rank_display(), f"{t.earned / (t.attempts or 1):.0%}") for t in tallies)
        words = format_html_join(" · ", "{}&nbsp;{}", rates) or "No attempt yet"
        address = reverse("admin:campaign_quest_figures", args=[quest.pk])
        return format_html('<a href="{}">{}</a>', address, words)

    def save_model(self, request: HttpRequest, obj: Quest, form: Any, change: bool) -> None:
        history.record(obj)
        if obj.status == Quest.Status.PUBLISHED and ("status" in form.changed_data or not change):
            obj.published_on = today()
        super().save_model(request, obj, form, change)

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        medals = Medal.objects.filter(quest=form.instance)
        before = list(medals)
        super().save_related(request, form, formsets, change)
        history.record(form.instance, ensure_player(request), "Edited." if change else "Written.")
        for flag in UnsolvedMedal.objects.filter(medal__quest=form.instance):
            solutions.offer(solutions.QuestCopy.of(flag.medal.quest), flag.medal, None)
        still_asked = {medal.challenge.asked for medal in medals.all()}
        for medal in before:
            if medal.challenge.asked not in still_asked and (count := holders(medal)):
                warning = (
                    f"“{medal}” as it was is held by {counted(count, 'player')}. They keep it in "
                    "their case, but it is no longer on offer, and does not count as a new one."
                )
                self.message_user(request, warning, messages.WARNING)

    def render_change_form(self, request: HttpRequest, context: Any, *args: Any, **kw: Any) -> Any:
        quest = context["original"]
        context["has_report"] = bool(quest and CheckReport.objects.filter(quest=quest).exists())
        context["table"] = self.table(quest)
        return super().render_change_form(request, context, *args, **kw)

    def _after_saving(self, request: HttpRequest, quest: Quest) -> HttpResponse | None:
        if "_play_test" in request.POST:
            return redirect("quest_play_test", quest.slug)
        if "_duplicate" in request.POST and self.has_add_permission(request):
            self.message_user(request, "This is the copy. It is a draft.")
            return redirect("admin:campaign_quest_change", _copy(request, quest).pk)
        if "_publish" in request.POST:
            self._publish(request, Quest.objects.filter(pk=quest.pk))
            return redirect("admin:campaign_quest_changelist")
        if "_check" in request.POST:
            # The admin saves inside a transaction, so the check must be a request of its own.
            return redirect(
                reverse("admin:campaign_quest_check", args=[quest.pk]), preserve_request=True
            )
        return None

    def response_add(self, request: HttpRequest, obj: Quest, post_url_continue: Any = None) -> Any:
        return self._after_saving(request, obj) or super().response_add(
            request, obj, post_url_continue
        )

    def response_change(self, request: HttpRequest, obj: Quest) -> Any:
        return self._after_saving(request, obj) or super().response_change(request, obj)

    @admin.action(description="Publish", permissions=["change"])
    def publish(self, request: HttpRequest, quests: QuerySet[Quest]) -> None:
        """A check's report names the revision that it was about."""
        unpublished = quests.exclude(status=Quest.Status.PUBLISHED)
        if any(has_changed(shown_by(request), revision_of(quest)) for quest in unpublished):
            warning = "It was not published, because it has been edited since that report."
            self.message_user(request, warning, messages.WARNING)
        else:
            self._publish(request, quests)

    def _publish(self, request: HttpRequest, quests: QuerySet[Quest]) -> None:
        chosen = _set_status(request, quests, Quest.Status.PUBLISHED)
        links = ((self.view_on_site(quest), quest.title) for quest in chosen)
        published = format_html_join(", ", '<a href="{}">{}</a>', links)
        self.message_user(request, format_html("Published: {}.", published))
        for quest in chosen:
            if not quest.is_on_offer:
                self.message_user(request, f"Players will see {quest} from {quest.released_on}.")
            if unsolved := ", ".join(medal.title for medal in solutions.unsolved(quest)):
                warning = f"{quest} has no known solution for: {unsolved}. It may be impossible."
                self.message_user(request, warning, messages.WARNING)

    @admin.action(description="Retire", permissions=["change"])
    def retire(self, request: HttpRequest, quests: QuerySet[Quest]) -> None:
        self.message_user(
            request, f"Retired: {len(_set_status(request, quests, Quest.Status.RETIRED))}."
        )

    @admin.action(description="Duplicate as drafts", permissions=["add"])
    def duplicate(self, request: HttpRequest, quests: QuerySet[Quest]) -> None:
        copies = [_copy(request, quest) for quest in quests]
        links = ((reverse("admin:campaign_quest_change", args=[c.pk]), c.title) for c in copies)
        made = format_html_join(", ", '<a href="{}">{}</a>', links)
        self.message_user(request, format_html("Made {}, at the end of the list.", made))
