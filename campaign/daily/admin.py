from django import forms
from django.contrib import admin
from django.db import models

from campaign.daily.models import Daily, DailyPick
from campaign.quests.models import Quest
from game.widgets.admin_edits import ContentAdmin


@admin.register(DailyPick)
class DailyPickAdmin(ContentAdmin):
    list_display = ["day", "quest", "outlook"]
    list_select_related = ["quest"]
    formfield_overrides = {
        models.DateField: {"widget": forms.DateInput({"type": "date"}, "%Y-%m-%d")}
    }

    @admin.display(description="Outlook")
    def outlook(self, pick: DailyPick) -> str:
        if dealt := Daily.objects.filter(day=pick.day).first():
            return f"Dealt: {dealt.title}"
        if pick.quest.status != Quest.Status.PUBLISHED:
            return "The quest is not published, so another would take its place."
        if (pick.quest.released_on or pick.day) > pick.day:
            return "The quest is released after that day, so another would take its place."
        return "Ready"
