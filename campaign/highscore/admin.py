from django.contrib import admin

from campaign.highscore.models import Tier


@admin.register(Tier)
class TierAdmin(admin.ModelAdmin[Tier]):
    list_display = ["__str__", "from_stake", "opponent", "opponent__skill"]
    list_editable = ["from_stake", "opponent"]
