from game.features import Feature, register
from pazaak_site.webhooks.jobs import gather_and_send


@register
class Webhooks(Feature):
    def tick(self) -> None:
        gather_and_send()
