from collections.abc import Iterator

from django.utils.translation import gettext as _

from game.features import (
    Feature,
    ManualSection,
    Panel,
    register,
)
from game.practice.opponents import OPPONENTS


@register
class PracticeFeature(Feature):
    home_panels = [Panel(50, "game/practice/home.html")]

    def manual_sections(self) -> Iterator[ManualSection]:
        values = {"opponents": [opponent.shown for opponent in OPPONENTS.values()]}
        yield ManualSection(10, "practice", _("Practice"), "game/practice/manual.html", values)
