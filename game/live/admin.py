from django.contrib import admin

from game.live.models import OnlineCard
from game.widgets.card_admin import EnoughCardsAdmin


@admin.register(OnlineCard)
class OnlineCardAdmin(EnoughCardsAdmin):
    list_display = ["picture", "effect", "level", "copies"]
    list_editable = ["level", "copies"]
