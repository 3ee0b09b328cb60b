from importlib import import_module

from django.apps import AppConfig


class GameConfig(AppConfig):
    name = "game"

    def import_models(self) -> None:
        super().import_models()
        import_module("game.live.models")

    def ready(self) -> None:
        for registers_itself in ("game.practice", "game.live.mode", "game.signals"):
            import_module(registers_itself)
