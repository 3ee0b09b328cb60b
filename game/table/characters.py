"""The site's own computer players, whose names and lines are shown in the reader's language."""

from django.utils.translation import gettext

from game.models import Computer

_CHARACTERS: dict[str, Computer] = {}


def character(key: str, computer: Computer) -> Computer:
    """Registers one whose name and lines are marked with `gettext_noop`."""
    _CHARACTERS[key] = computer._replace(character=key)
    return _CHARACTERS[key]


def as_shown(computer: Computer) -> Computer:
    """An opponent whom an admin wrote is shown as the match copied them."""
    if (known := _CHARACTERS.get(computer.character)) is None:
        return computer
    name, greeting, winning, losing = (
        gettext(words) if words else ""
        for words in (known.name, known.greeting, known.winning, known.losing)
    )
    return computer._replace(name=name, greeting=greeting, winning=winning, losing=losing)
