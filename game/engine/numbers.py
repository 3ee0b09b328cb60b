"""Numbers as players read them."""

from game.engine.language import pgettext


def signed(number: object) -> str:
    return str(number).replace("-", "\u2212")


def grouped(number: float) -> str:
    digits = f"{number:,.0f}" if isinstance(number, float) else f"{number:,}"
    return digits.replace(",", thousands_mark())


def percent(number: object) -> str:
    return pgettext("percentage", "{number}%").format(number=number)


def thousands_mark() -> str:
    return pgettext("between thousands", ",")


def spelled(count: int) -> str:
    """A small count is a word. A language whose numerals inflect may give figures instead."""
    match count:
        case 1:
            return pgettext("count", "one")
        case 2:
            return pgettext("count", "two")
        case 3:
            return pgettext("count", "three")
        case 4:
            return pgettext("count", "four")
    return str(count)
