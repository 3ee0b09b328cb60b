"""Amounts of credits, as people type them."""

import re
import unicodedata

from game.engine.errors import quoted
from game.modes import RefusedError

MAX_CREDITS = 10**15

_GROUPED = re.compile(r"[0-9]{1,3}([,' _][0-9]{3})+")


def parse_amount(text: str) -> int:
    """`1,000` and ` 50 ` are read as meant. `1.000` could mean two things, so it is refused."""
    typed = unicodedata.normalize("NFKC", text).strip().removeprefix("+")
    if not typed:
        raise RefusedError("Enter a number of credits.")
    if _GROUPED.fullmatch(typed):
        typed = re.sub(r"\D", "", typed)
    if re.fullmatch(r"[-\u2212]\s*[0-9.,]+", typed):
        raise RefusedError("An amount of credits cannot be negative.")
    if re.fullmatch(r"[0-9,]*[.,][0-9]+", typed):
        raise RefusedError(f"Credits come in whole numbers, such as 50, not {quoted(typed)}.")
    if not re.fullmatch(r"[0-9]+", typed):
        raise RefusedError(f"{quoted(text)} is not a number of credits. Use digits, such as 50.")
    if len(typed) > 30 or int(typed) > MAX_CREDITS:
        raise RefusedError("That amount is too large: nobody has so many credits.")
    return int(typed)


def credits_text(amount: int) -> str:
    return f"{amount:,} credit{'' if amount == 1 else 's'}"
