"""What an opponent says in one match. It follows from the moves and from what they said before.

A line is not said again until the others have been. Some wait for things that may never happen, so
once a whole match has given them nothing new to say, they start over.
"""

from collections import Counter
from collections.abc import Mapping
from datetime import timedelta
from typing import NamedTuple

from django.utils import timezone

from accounts.models import Player
from game.models import COMPUTER_SEAT, Computer, Ending, Match
from game.talk.characters import lines_for
from game.talk.occasions import occasions_at

# A set takes about twenty steps, so this leaves a remark in most sets, and seldom two.
QUIET_STEPS = 20
STREAK = 2
MATCHES_REMEMBERED = 50
REMATCH_WITHIN = timedelta(minutes=30)
ALWAYS_SAID = ("greeting", "winning", "losing")


class Memory(NamedTuple):
    """As a match begins. It is stored with the match, so that a move writes nothing more."""

    opening: str = "greeting"
    # For each occasion, how many of its lines this player has heard.
    heard: Mapping[str, int] = {}
    # Matches that the opponent has won running against them. Losses count below zero.
    streak: int = 0


class Conversation:
    def __init__(self, match: Match, computer: Computer) -> None:
        self.match, self.computer = match, computer
        self.memory = Memory(**match.talk or {})

    def line(self, occasion: str) -> str:
        return lines_for(self.computer, occasion).at(self.memory.heard.get(occasion, 0))

    @property
    def opening(self) -> str:
        return self.line(self.memory.opening) if self.memory.opening else ""

    @property
    def closing_occasion(self) -> str:
        return "winning" if self.match.winner == COMPUTER_SEAT else "losing"

    def remarks(self) -> dict[int, str]:
        """The occasions that they speak on, by step."""
        steps, said, quiet_until = self.match.game.steps, dict[int, str](), QUIET_STEPS // 2
        for index, step in enumerate(steps):
            for occasion in occasions_at(step) if index >= quiet_until else ():
                if occasion not in said.values() and _is_new(self.computer, self.memory, occasion):
                    said[index], quiet_until = occasion, index + QUIET_STEPS
                    break
        return said

    def afterwards(self) -> Memory:
        match, remarks, heard = self.match, self.remarks(), Counter(self.memory.heard)
        heard.update(filter(None, (self.memory.opening, *remarks.values())))
        if match.ending != Ending.PLAYED:
            return Memory(heard=heard)
        heard[self.closing_occasion] += 1
        if not remarks:
            heard = Counter({occasion: heard[occasion] for occasion in ALWAYS_SAID})
        was = self.memory.streak
        streak = max(was, 0) + 1 if match.winner == COMPUTER_SEAT else min(was, 0) - 1
        return Memory(heard=heard, streak=streak)


def _is_new(computer: Computer, memory: Memory, occasion: str) -> bool:
    return memory.heard.get(occasion, 0) < len(lines_for(computer, occasion).texts)


def memory_at_the_deal(player: Player, computer: Computer, occasion: str = "") -> Memory:
    """`occasion` is one that only the mode knows of, such as `last_credits`."""
    latest = Match.objects.filter(player0=player).order_by("-id")[:MATCHES_REMEMBERED]
    met = list(latest.values_list("pk", "computer__name", "talk__streak"))
    number = next(
        (pk for pk, name, streak in met if name == computer.name and streak is not None), None
    )
    last = Match.objects.filter(pk=number).first() if number else None
    if not (last and last.opponent):
        return Memory(occasion or "greeting")
    memory = Conversation(last, last.opponent).afterwards()
    is_rematch = (
        last.pk == met[0][0]
        and timezone.now() - (last.ended_at or last.started_at) < REMATCH_WITHIN
    )
    fitting = {
        occasion: bool(occasion),
        "losing_streak": memory.streak <= -STREAK,
        "winning_streak": memory.streak >= STREAK,
        "rematch": is_rematch,
        "greeting": True,
    }
    new = (each for each, fits in fitting.items() if fits and _is_new(computer, memory, each))
    return memory._replace(opening=next(new, "" if is_rematch else "greeting"))
