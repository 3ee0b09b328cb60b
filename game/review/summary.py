"""A review in one sentence: a verdict, and then its figures. Each of the two is a whole clause."""

from game.engine.language import gettext as _
from game.engine.language import gettext_noop, ngettext

EVEN_LUCK = 10
# The points lost from which play is only fair, and from which it is bad.
FAIR_FROM, BAD_FROM = 6, 16
# From this accuracy, the points went in a slip or two, and are no verdict on the whole match.
MOSTLY_WELL_FROM = 80
# By the play and the luck: said of someone by name, and said to the player.
VERDICTS = {
    ("none", "lucky"): (
        gettext_noop("{name} had no real decision to make, and was lucky"),
        gettext_noop("You had no real decision to make, and were lucky"),
    ),
    ("none", "even"): (
        gettext_noop("{name} had no real decision to make, and had even luck"),
        gettext_noop("You had no real decision to make, and had even luck"),
    ),
    ("none", "unlucky"): (
        gettext_noop("{name} had no real decision to make, and was unlucky"),
        gettext_noop("You had no real decision to make, and were unlucky"),
    ),
    ("well", "lucky"): (
        gettext_noop("{name} played well and was lucky"),
        gettext_noop("You played well and were lucky"),
    ),
    ("well", "even"): (
        gettext_noop("{name} played well and had even luck"),
        gettext_noop("You played well and had even luck"),
    ),
    ("well", "unlucky"): (
        gettext_noop("{name} played well and was unlucky"),
        gettext_noop("You played well and were unlucky"),
    ),
    ("fair", "lucky"): (
        gettext_noop("{name} played fairly well and was lucky"),
        gettext_noop("You played fairly well and were lucky"),
    ),
    ("fair", "even"): (
        gettext_noop("{name} played fairly well and had even luck"),
        gettext_noop("You played fairly well and had even luck"),
    ),
    ("fair", "unlucky"): (
        gettext_noop("{name} played fairly well and was unlucky"),
        gettext_noop("You played fairly well and were unlucky"),
    ),
    ("mostly", "lucky"): (
        gettext_noop("{name} mostly played well, and was lucky"),
        gettext_noop("You mostly played well, and were lucky"),
    ),
    ("mostly", "even"): (
        gettext_noop("{name} mostly played well, and had even luck"),
        gettext_noop("You mostly played well, and had even luck"),
    ),
    ("mostly", "unlucky"): (
        gettext_noop("{name} mostly played well, and was unlucky"),
        gettext_noop("You mostly played well, and were unlucky"),
    ),
    ("won", "lucky"): (
        gettext_noop("{name} won with room to improve, and was lucky"),
        gettext_noop("You won with room to improve, and were lucky"),
    ),
    ("won", "even"): (
        gettext_noop("{name} won with room to improve, and had even luck"),
        gettext_noop("You won with room to improve, and had even luck"),
    ),
    ("won", "unlucky"): (
        gettext_noop("{name} won with room to improve, and was unlucky"),
        gettext_noop("You won with room to improve, and were unlucky"),
    ),
    ("badly", "lucky"): (
        gettext_noop("{name} made costly mistakes and was lucky"),
        gettext_noop("You made costly mistakes and were lucky"),
    ),
    ("badly", "even"): (
        gettext_noop("{name} made costly mistakes and had even luck"),
        gettext_noop("You made costly mistakes and had even luck"),
    ),
    ("badly", "unlucky"): (
        gettext_noop("{name} made costly mistakes and was unlucky"),
        gettext_noop("You made costly mistakes and were unlucky"),
    ),
}


def summary_in_words(
    luck: int, lost: int | None, name: str, accuracy: float = 0, *, has_won: bool = False
) -> str:
    """`lost` is None if there was nothing to decide. With no `name`, it speaks to the player."""
    fortune = "even" if abs(luck) <= EVEN_LUCK else "lucky" if luck > 0 else "unlucky"
    play = "none"
    if lost is not None:
        play = "well" if lost < FAIR_FROM else "fair" if lost < BAD_FROM else "badly"
    if play == "badly":
        play = "mostly" if accuracy >= MOSTLY_WELL_FROM else "won" if has_won else play
    verdict = _(VERDICTS[play, fortune][not name]).format(name=name)
    figures = (_their_figures if name else _your_figures)(luck, lost)
    return _("{verdict}: {figures}.").format(
        verdict=verdict, figures=figures.format(count=abs(luck), lost=lost)
    )


def _your_figures(luck: int, lost: int | None) -> str:
    if lost is None and luck >= 0:
        return ngettext(
            "the cards gave you {count} point", "the cards gave you {count} points", abs(luck)
        )
    if lost is None:
        return ngettext(
            "the cards cost you {count} point", "the cards cost you {count} points", abs(luck)
        )
    if not lost and luck >= 0:
        return ngettext(
            "the cards gave you {count} point, and none went to mistakes",
            "the cards gave you {count} points, and none went to mistakes",
            abs(luck),
        )
    if not lost:
        return ngettext(
            "the cards cost you {count} point, and none went to mistakes",
            "the cards cost you {count} points, and none went to mistakes",
            abs(luck),
        )
    if luck >= 0:
        return ngettext(
            "the cards gave you {count} point, and your mistakes cost you {lost}",
            "the cards gave you {count} points, and your mistakes cost you {lost}",
            abs(luck),
        )
    return ngettext(
        "the cards cost you {count} point, and your mistakes cost you {lost}",
        "the cards cost you {count} points, and your mistakes cost you {lost}",
        abs(luck),
    )


def _their_figures(luck: int, lost: int | None) -> str:
    if lost is None and luck >= 0:
        return ngettext(
            "the cards gave them {count} point", "the cards gave them {count} points", abs(luck)
        )
    if lost is None:
        return ngettext(
            "the cards cost them {count} point", "the cards cost them {count} points", abs(luck)
        )
    if not lost and luck >= 0:
        return ngettext(
            "the cards gave them {count} point, and none went to mistakes",
            "the cards gave them {count} points, and none went to mistakes",
            abs(luck),
        )
    if not lost:
        return ngettext(
            "the cards cost them {count} point, and none went to mistakes",
            "the cards cost them {count} points, and none went to mistakes",
            abs(luck),
        )
    if luck >= 0:
        return ngettext(
            "the cards gave them {count} point, and their mistakes cost them {lost}",
            "the cards gave them {count} points, and their mistakes cost them {lost}",
            abs(luck),
        )
    return ngettext(
        "the cards cost them {count} point, and their mistakes cost them {lost}",
        "the cards cost them {count} points, and their mistakes cost them {lost}",
        abs(luck),
    )
