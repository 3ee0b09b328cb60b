"""The game's fixed numbers and its house rules."""

from collections.abc import Mapping
from typing import NamedTuple

from game.engine.errors import MalformedError, one_of, quoted
from game.engine.language import gettext as _

TARGET = 20
BOARD_SLOTS = 9
SETS_TO_WIN = 3
SEATS = (0, 1)

# The first choice of each rule is its default.
CHOICES = {
    "tiebreaker": ("last", "anywhere"),
    "flip": ("own", "table"),
    "starter": ("random", "fixed", "alternate"),
}


class Rules(NamedTuple):
    tiebreaker: str = "last"
    flip: str = "own"
    starter: str = "random"


DEFAULT_RULES = Rules()


def parse_rules(given: Mapping[str, object]) -> Rules:
    chosen = {}
    for rule, choices in CHOICES.items():
        value = given.get(rule)
        if value is None:
            continue
        choice = value.strip().lower() if isinstance(value, str) else ""
        if choice not in choices:
            options = one_of(choices)
            raise MalformedError(
                _("The {rule} rule cannot be {value}. It is {options}.").format(
                    rule=rule, value=quoted(value), options=options
                )
            )
        chosen[rule] = choice
    return Rules(**chosen)
