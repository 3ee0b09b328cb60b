from collections.abc import Iterator
from datetime import datetime

from django.db.models import Exists, OuterRef
from django.urls import reverse

from campaign.opponents.models import Opponent, Picture
from game.features import (
    Feature,
    features,
    register,
)
from game.models import Computer


@register
class Opponents(Feature):
    authors_may_edit = [Opponent]

    def computer_players(self) -> Iterator[Computer]:
        return (opponent.computer for opponent in Opponent.objects.filter(in_campaign=True))

    def prune(self, idle_since: datetime) -> None:
        """A match keeps its opponent as they were, so a replaced portrait may still be in use."""
        spare = Picture.objects.filter(~Exists(Opponent.objects.filter(picture=OuterRef("pk"))))
        unused = {reverse("picture", args=[pk]): pk for pk in spare.values_list("pk", flat=True)}
        for feature in features():
            for address in feature.portraits_in_use(list(unused)) if unused else ():
                del unused[address]
        spare.filter(pk__in=unused.values()).delete()
