"""The themes in words."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from game.bots.puzzles.themes import Theme


class Named(NamedTuple):
    name: StrOrPromise
    about: StrOrPromise


THEMES: dict[str, Named] = {
    Theme.SAVE_THE_CARD: Named(
        _("Save the card"), _("A card would give you a fine total. It is not the time for it.")
    ),
    Theme.SPEND_THE_CARD: Named(
        _("Spend the card"), _("A card that you never play wins you nothing.")
    ),
    Theme.CHASE: Named(_("Chase a stood total"), _("They have stood, and the rest is up to you.")),
    Theme.TIE: Named(
        _("Play for the tie"), _("A tied set counts for nobody, and that can suit you.")
    ),
    Theme.STAND: Named(_("Know when to stand"), _("They can still draw, but you have enough.")),
    Theme.ONE_MORE: Named(_("One more card"), _("Standing here would be too timid.")),
    Theme.RESCUE: Named(_("The rescue"), _("You are over 20, and there is a right way back.")),
    Theme.LET_IT_GO: Named(_("Let it go"), _("You could come back, but at too high a price.")),
    Theme.MATCH_POINT: Named(_("Match point"), _("This set could end the match.")),
    Theme.YELLOW_CARDS: Named(_("Yellow cards"), _("Flips, doubles and the finest adjustments.")),
    Theme.NINTH_SLOT: Named(_("The ninth slot"), _("Your board is long, and a full one wins.")),
}
