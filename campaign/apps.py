from importlib import import_module

from django.apps import AppConfig


class CampaignConfig(AppConfig):
    name = "campaign"
    verbose_name = "Campaign and quests"

    def ready(self) -> None:
        for package in ("journey", "highscore", "quests", "daily"):
            import_module(f"campaign.{package}.mode")  # registers itself
        import_module("campaign.authors")
        import_module("campaign.quests.jobs")
