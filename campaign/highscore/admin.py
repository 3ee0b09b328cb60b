from django.contrib import admin

from campaign.highscore.models import Tier
from game.widgets.admin_edits import ContentAdmin


@admin.register(Tier)
class TierAdmin(ContentAdmin):
    list_display = ["__str__", "from_stake", "opponent", "opponent__skill"]
    list_editable = ["from_stake", "opponent"]
