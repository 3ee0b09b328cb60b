from django.apps import AppConfig
from django.utils import translation
from django.utils.module_loading import autodiscover_modules

from game.engine import language


class GameConfig(AppConfig):
    name = "game"

    def ready(self) -> None:
        language.use(translation)
        autodiscover_modules("mode", "feature", "jobs", "signals")
