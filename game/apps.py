from importlib import import_module

from django.apps import AppConfig


class GameConfig(AppConfig):
    name = "game"

    def ready(self) -> None:
        for registers_itself in ("game.practice", "game.signals"):
            import_module(registers_itself)
