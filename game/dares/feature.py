from collections.abc import Iterator

from django.urls import reverse
from django.utils.translation import gettext as _

from game.dares import actions
from game.dares.models import DareEntry
from game.features import Feature, PlayerData, register
from game.models import Match
from game.modes import Action


@register
class Dares(Feature):
    player_data = [PlayerData("deals_taken_on", DareEntry, ("match__code", "accuracy"))]

    def asides(self, match: Match) -> Iterator[Action]:
        if actions.can_be_sent(match):
            yield Action(_("Send “Beat my deal”"), reverse("make_dare", args=[match.code]), True)
