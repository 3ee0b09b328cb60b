from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.utils.html import format_html

from campaign.rewards.models import Reward, Unlock
from game.widgets.admin_edits import ContentAdmin


@admin.register(Reward)
class RewardAdmin(ContentAdmin):
    list_display = ["name", "picture", "kind", "medals_needed", "lowest_rank", "place"]
    list_editable = ["medals_needed"]
    list_select_related = ["chapter", "storyline"]
    fields = [
        "name",
        "art",
        "medals_needed",
        "is_for_a_streak",
        "lowest_rank",
        "chapter",
        "storyline",
    ]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        """Players may be using its art."""
        return ["art"] if obj else []

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Players' rewards go with it. They are counted, but too many to list."""
        counts = {
            "rewards": len(objs),
            "players' rewards": Unlock.objects.filter(reward__in=objs).count(),
        }
        return [str(each) for each in objs], counts, set(), []

    @admin.display(description="Picture")
    def picture(self, reward: Reward) -> str:
        return (
            format_html('<img class="reward" src="{}" alt="">', reward.picture)
            if reward.art
            else ""
        )

    @admin.display(description="Kind")
    def kind(self, reward: Reward) -> str:
        return str(reward.kind.label)

    @admin.display(description="Counted from")
    def place(self, reward: Reward) -> str:
        if reward.is_for_a_streak:
            return "A daily streak"
        return str(reward.chapter or reward.storyline or "Anywhere")
