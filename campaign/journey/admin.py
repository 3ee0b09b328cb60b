from collections.abc import Callable
from typing import Any

from adminsortable2.admin import SortableAdminMixin
from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from campaign.journey import trades
from campaign.journey.editor import tools
from campaign.journey.editor.forms import StorylineForm
from campaign.journey.editor.stage_admin import add_url
from campaign.journey.faults import faults_in
from campaign.journey.models import Campaign, ShopCard, Storyline, StorylineReport
from campaign.journey.stock import write_stock
from campaign.journey.track import Track
from game.widgets.admin_edits import ContentAdmin
from game.widgets.card_admin import PerCardAdmin

SHOP_HELP = (
    "A card with no price is not sold. Cards with the same shelf name stand together, and a "
    "stage's prize can open that shelf."
)


@admin.register(ShopCard)
class ShopCardAdmin(PerCardAdmin):
    list_display = ["picture", "effect", "price", "level", "bought_back_for"]
    list_editable = ["price", "level"]

    @admin.display(description="Bought back for (60%)")
    def bought_back_for(self, row: ShopCard) -> int:
        return row.listing.buy_back


@admin.register(Storyline)
class StorylineAdmin(SortableAdminMixin, ContentAdmin):
    form = StorylineForm
    change_form_template = "admin/campaign/storyline/editor.html"
    list_display = ["named", "status", "stage_count", "players"]
    list_display_links = ["named"]
    actions = ["publish", "retire", "duplicate"]
    readonly_fields = ["picture_now"]
    prepopulated_fields = {"slug": ["title"]}
    fieldsets = [
        (None, {"fields": ["title", "slug", "about", "epilogue", "status"]}),
        ("Picture", {"fields": ["picture_now", "cover", "upload", "drop_upload"]}),
        ("What a player starts with", {"fields": ["credits", "cards"]}),
        (
            "Shop",
            {
                "fields": ["keeper", "keeper_says", "shop"],
                "classes": ["collapse"],
                "description": SHOP_HELP,
            },
        ),
    ]

    def tools(self) -> dict[str, tuple[str, Callable[..., Any]]]:
        return {"map": ("<int:number>/map/", tools.map_preview)}

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return super().has_delete_permission(request, obj) and not (obj and obj.is_circuit)

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        return {"shop": write_stock(trades.listings().values())}

    @admin.display(description="Campaign")
    def named(self, storyline: Storyline) -> SafeString:
        return format_html(
            '<img class="thumb wide" src="{}" alt=""> {}', storyline.cover_url, storyline
        )

    @admin.display(description="Now")
    def picture_now(self, storyline: Storyline) -> SafeString:
        return format_html('<img class="thumb wide" src="{}" alt="">', storyline.cover_url)

    @admin.display(description="Stages")
    def stage_count(self, storyline: Storyline) -> int:
        return storyline.stages.filter(is_retired=False).count()

    @admin.display(description="Players")
    def players(self, storyline: Storyline) -> str:
        runs = Campaign.objects.filter(storyline=storyline, is_play_test=False)
        begun, won = (
            each.values("player").distinct().count()
            for each in (runs, runs.exclude(finished_at=None))
        )
        return f"Begun by {begun:,}, and finished by {won:,}"

    def render_change_form(self, request: HttpRequest, context: Any, *args: Any, **kw: Any) -> Any:
        if storyline := Storyline.objects.filter(pk=getattr(context["original"], "pk", 0)).first():
            context |= tools.outline(storyline)
            context["faults"] = faults_in(storyline)
            context["has_report"] = StorylineReport.objects.filter(storyline=storyline).exists()
        return super().render_change_form(request, context, *args, **kw)

    def save_model(self, request: HttpRequest, obj: Storyline, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        obj.save_prices()

    def _after_saving(self, request: HttpRequest, storyline: Storyline) -> HttpResponse | None:
        if "_add_stage" in request.POST:
            return redirect(add_url(storyline))
        if "_play_test" in request.POST:
            stages = {str(stage.pk): stage for stage in storyline.stages.all()}
            return tools.test_from(request, storyline, stages.get(request.POST["_play_test"]))
        if "_duplicate" in request.POST and self.has_add_permission(request):
            self.message_user(request, "This is the copy. It is a draft.")
            return redirect(tools.editor_url(tools.duplicate(storyline)))
        if "_publish" in request.POST:
            self.publish(request, Storyline.objects.filter(pk=storyline.pk))
            return redirect(tools.editor_url(storyline))
        if "_check" in request.POST:
            # The admin saves inside a transaction, so the check must be a request of its own.
            address = reverse("admin:campaign_storyline_check", args=[storyline.pk])
            return redirect(address, preserve_request=True)
        return None

    def response_add(self, request: HttpRequest, obj: Any, post_url_continue: Any = None) -> Any:
        return self._after_saving(request, obj) or super().response_add(
            request, obj, post_url_continue
        )

    def response_change(self, request: HttpRequest, obj: Storyline) -> Any:
        return self._after_saving(request, obj) or super().response_change(request, obj)

    @admin.action(description="Publish", permissions=["change"])
    def publish(self, request: HttpRequest, storylines: QuerySet[Storyline]) -> None:
        for storyline in storylines:
            if not storyline.stages.filter(is_retired=False).exclude(kind="side").exists():
                warning = f"{storyline} was not published, because it has no stage to begin with."
                self.message_user(request, warning, messages.WARNING)
                continue
            Storyline.objects.filter(pk=storyline.pk).update(status=Storyline.Status.PUBLISHED)
            link = (Track(storyline).url(), storyline)
            self.message_user(request, format_html('Published: <a href="{}">{}</a>.', *link))
            if faults := faults_in(storyline):
                self.message_user(request, " ".join(faults), messages.WARNING)

    @admin.action(description="Retire", permissions=["change"])
    def retire(self, request: HttpRequest, storylines: QuerySet[Storyline]) -> None:
        count = storylines.update(status=Storyline.Status.RETIRED)
        self.message_user(request, f"Retired: {count}. Anyone under way can still finish.")

    @admin.action(description="Duplicate as drafts", permissions=["add"])
    def duplicate(self, request: HttpRequest, storylines: QuerySet[Storyline]) -> None:
        copies = [tools.duplicate(storyline) for storyline in storylines]
        made = format_html_join(
            ", ", '<a href="{}">{}</a>', ((tools.editor_url(c), c) for c in copies)
        )
        self.message_user(request, format_html("Made {}, at the end of the list.", made))
