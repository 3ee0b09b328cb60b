"""Amounts of credits, as people type them."""

import re
import unicodedata
from typing import NamedTuple

from game.engine.errors import quoted
from game.engine.language import gettext as _
from game.engine.language import ngettext
from game.engine.numbers import grouped, thousands_mark
from game.errors import RefusedError

MAX_CREDITS = 10**15

_GROUPED = re.compile(r"[0-9]{1,3}([,' _][0-9]{3})+")


def parse_amount(text: str) -> int:
    """`1,000` and ` 50 ` are read as meant. So is `1.000`, in a language that writes so."""
    typed = unicodedata.normalize("NFKC", text).strip().removeprefix("+")
    if not typed:
        raise RefusedError(_("Enter a number of credits."))
    if _GROUPED.fullmatch(typed.replace(thousands_mark(), ",")):
        typed = re.sub(r"\D", "", typed)
    if re.fullmatch(r"[-\u2212]\s*[0-9.,]+", typed):
        raise RefusedError(_("An amount of credits cannot be negative."))
    if re.fullmatch(r"[0-9,]*[.,][0-9]+", typed):
        raise RefusedError(
            _("Credits come in whole numbers, such as 50, not {value}.").format(value=quoted(typed))
        )
    if not re.fullmatch(r"[0-9]+", typed):
        raise RefusedError(
            _("{value} is not a number of credits. Use digits, such as 50.").format(
                value=quoted(text)
            )
        )
    if len(typed) > 30 or int(typed) > MAX_CREDITS:
        raise RefusedError(_("That amount is too large: nobody has so many credits."))
    return int(typed)


def credits_text(amount: int) -> str:
    """An amount by itself. A sentence about one is a plural of its own, with `grouped`."""
    return ngettext("{count} credit", "{count} credits", amount).format(count=grouped(amount))


class Limits(NamedTuple):
    lowest: int
    highest: int
