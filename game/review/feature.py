from collections.abc import Iterator

from django.utils.translation import gettext as _

from accounts.models import Player
from game.features import (
    Feature,
    ManualSection,
    Panel,
    register,
)
from game.review.analysis import GRADES


@register
class ReviewFeature(Feature):
    def profile(self, player: Player) -> Iterator[Panel]:
        yield Panel(20, "game/review/profile.html")

    def manual_sections(self) -> Iterator[ManualSection]:
        yield ManualSection(60, "review", _("Review"), "game/review/manual.html", GRADES)
