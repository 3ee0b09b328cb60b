from campaign.translations import memory
from campaign.translations.models import Translation
from game.features import Feature, register
from game.words import authored

authored.use(memory.in_active_language)


@register
class Translations(Feature):
    authors_may_edit = [Translation]
    tick_seconds = 5

    def tick(self) -> None:
        memory.refresh()
