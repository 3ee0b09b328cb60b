from importlib import import_module

from django.apps import AppConfig


class GameConfig(AppConfig):
    name = "game"

    def import_models(self) -> None:
        super().import_models()
        for package in ("jobs", "live", "review"):
            import_module(f"game.{package}.models")

    def ready(self) -> None:
        for registers_itself in (
            "practice",
            "tutorial",
            "live.mode",
            "review.second_try",
            "review.jobs",
            "signals",
        ):
            import_module(f"game.{registers_itself}")
