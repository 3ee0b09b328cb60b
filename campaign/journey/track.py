"""Which campaign a request is about, and the addresses of its pages."""

from typing import NamedTuple

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts.models import Player
from campaign.journey.models import CIRCUIT, Campaign, Stage, Storyline
from game.errors import RefusedError

MODE = "campaign"
AUTHORING = "campaign.change_storyline"
NO_OPPONENTS = gettext_noop("The campaign has no opponents yet. An admin can add some.")


class ClosedError(RefusedError):
    """There is no such campaign for this player."""


class Track(NamedTuple):
    """A campaign, as players play it or as its author tests it."""

    storyline: Storyline
    is_play_test: bool = False

    @classmethod
    def of(cls, campaign: Campaign) -> "Track":
        assert campaign.storyline
        return cls(campaign.storyline, campaign.is_play_test)

    @classmethod
    def named(cls, player: Player | None, slug: str = "", tested: str = "") -> "Track":
        """With neither name, the circuit."""
        storyline = Storyline.objects.filter(slug=(tested or slug or CIRCUIT).lower()).first()
        if storyline and not (tested and not (player and player.has_perm(AUTHORING))):
            return cls(storyline, bool(tested))
        raise cls.closed() if slug or tested else ClosedError(_(NO_OPPONENTS))

    @staticmethod
    def closed() -> ClosedError:
        return ClosedError(_("That campaign is not open. These are the campaigns as they are now."))

    def url(self, page: str = "campaign", stage: Stage | None = None) -> str:
        where = {"stage": stage.slug} if stage else {}
        if self.is_play_test:
            where["tested"] = self.storyline.slug
        elif not self.storyline.is_circuit:
            where["slug"] = self.storyline.slug
        return reverse(page, kwargs=where)

    @property
    def deck_mode(self) -> str:
        """Names the side deck that is remembered for it."""
        mode = MODE if self.storyline.is_circuit else f"{MODE}-{self.storyline.pk}"
        return f"{mode}-test" if self.is_play_test else mode
