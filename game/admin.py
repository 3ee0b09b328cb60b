from django.contrib import admin

from game.admin_base import EnoughCardsAdmin
from game.live.models import OnlineCard
from game.models import CardSetting


@admin.register(CardSetting)
class CardSettingAdmin(EnoughCardsAdmin):
    list_display = ["picture", "effect", "copies"]
    list_editable = ["copies"]


@admin.register(OnlineCard)
class OnlineCardAdmin(EnoughCardsAdmin):
    list_display = ["picture", "effect", "level", "copies"]
    list_editable = ["level", "copies"]
