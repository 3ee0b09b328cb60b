"""An opponent's name and lines. The site's own characters speak in the reader's language."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext

from game.bots.players import bot_named
from game.bots.skill import MASTER_SKILL
from game.models import Computer
from game.talk.fallbacks import FALLBACKS
from game.words.authored import authored

_CHARACTERS: dict[str, Computer] = {}


def character(key: str, computer: Computer) -> Computer:
    """Registers one whose words are marked with `gettext_noop`. Matches need not copy its lines."""
    _CHARACTERS[key] = computer._replace(character=key)
    return _CHARACTERS[key]._replace(lines=None)


def as_shown(computer: Computer) -> Computer:
    if (known := _CHARACTERS.get(computer.character)) is None:
        return computer._replace(name=authored(computer.name))
    return computer._replace(name=gettext(known.name))


class Lines(NamedTuple):
    texts: Sequence[str]
    are_marked: bool

    def at(self, place: int) -> str:
        text = self.texts[place % len(self.texts)]
        return gettext(text) if self.are_marked else authored(text)


def lines_for(computer: Computer, occasion: str) -> Lines:
    """Their own, or else those of their temperament. There is always one."""
    speaker = _CHARACTERS.get(computer.character, computer)
    first = {"greeting": speaker.greeting, "winning": speaker.winning, "losing": speaker.losing}
    if own := list(filter(None, (first.get(occasion), *(speaker.lines or {}).get(occasion, ())))):
        return Lines(own, are_marked=speaker is not computer)
    bot = bot_named(computer.bot)
    manner = "steady" if bot.skill in (None, MASTER_SKILL) else bot.temperament
    return Lines(FALLBACKS[manner][occasion], are_marked=True)
