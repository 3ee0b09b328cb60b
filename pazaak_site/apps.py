from importlib import import_module

from django.apps import AppConfig


class SiteConfig(AppConfig):
    name = "pazaak_site"

    def ready(self) -> None:
        for registers_jobs in ("mail", "player_jobs"):
            import_module(f"pazaak_site.{registers_jobs}")
