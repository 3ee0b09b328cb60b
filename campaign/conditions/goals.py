"""A medal as an attempt sees it: a copy of its conditions, judged against the match so far."""

from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from django.dispatch import Signal
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaign.conditions import Condition, Feat, parse_condition, parse_conditions, write_conditions
from campaign.conditions.story import Story, story_of
from game.engine.cards import Card, Cards
from game.engine.deal import Script
from game.models import HUMAN_SEAT, Match
from game.modes import Goal, GoalPart
from game.words.authored import authored

# Sent with `player_id` and `match`, in the transaction that stores the new medals.
medals_earned = Signal()


class Challenge(NamedTuple):
    rank: int
    title: str
    conditions: list[Condition]

    @classmethod
    def read(cls, stored: dict[str, Any]) -> "Challenge":
        return cls(stored["rank"], stored["title"], parse_conditions(stored["conditions"]))

    @classmethod
    def asking(cls, rank: int, title: str, asked: str) -> "Challenge":
        """The reverse of `asked`."""
        parts = [part.partition("=") for part in asked.split()[1:]]
        return cls(rank, title, [parse_condition(part[0], part[2]) for part in parts])

    def write(self) -> dict[str, Any]:
        return self._asdict() | {"conditions": write_conditions(self.conditions)}

    @property
    def asked(self) -> str:
        """What the medal is for, apart from its rank, its title and the order of its conditions."""
        parts = {c.key if c.value is None else f"{c.key}={c.value}" for c in self.conditions}
        return " ".join(["win", *sorted(parts)])

    @property
    def text(self) -> str:
        return " ".join(each.instruction() for each in self.conditions) or _("Win the match.")

    def cards_lacking(self, owned: Collection[Card], barred: Cards) -> Cards:
        """One card for each feat that needs some, where the player has none that would do."""
        feats = (each.wanted_cards() for each in self.conditions if isinstance(each, Feat))
        allowed = ([card for card in wanted if card not in barred] for wanted in feats)
        lacking = (cards[0] for cards in allowed if cards and not set(cards) & set(owned))
        return tuple(dict.fromkeys(lacking))

    def judge(self, story: Story, winner: int | None) -> Goal:
        """Every medal needs the win, so until the match ends "met" means "met so far"."""
        verdicts = [condition.judge(story, winner is not None) for condition in self.conditions]
        misses = " ".join(why for status, why in verdicts if status == "missed")
        parts = tuple(
            GoalPart(condition.instruction(), status, condition.how_far(story))
            for condition, (status, _why) in zip(self.conditions, verdicts, strict=True)
        )
        won = 1 if winner == HUMAN_SEAT else len(story.won) / story.sets_to_win
        done = [condition.nearness(story) for condition in self.conditions]
        goal = Goal(
            *(self.rank, authored(self.title), self.text, "open"),
            parts=parts or (GoalPart(self.text, "open", _sets_won(story)),),
            nearness=(won + sum(done)) / (1 + len(done)) if won and (any(done) or not done) else 0,
        )
        if misses:
            return goal._replace(status="missed", note=misses)
        if winner not in (None, HUMAN_SEAT):
            return goal._replace(status="missed", note=_("It only needed the win.") * bool(parts))
        if winner == HUMAN_SEAT:
            return goal._replace(status="met")
        if verdicts and all(status == "met" for status, _why in verdicts):
            return goal._replace(status="met", note=_("Now win the match."))
        return goal


def _sets_won(story: Story) -> str:
    words = ngettext("{done} of {needed} set", "{done} of {needed} sets", story.sets_to_win)
    return words.format(done=len(story.won), needed=story.sets_to_win)


def judged(match: Match, stored: list[dict[str, Any]]) -> tuple[Goal, ...]:
    story = story_of(match.game.steps)
    return tuple(
        Challenge.read(each)
        .judge(story, match.winner)
        ._replace(is_held=each.get("is_held", False), is_chosen=each.get("is_chosen", False))
        for each in stored
    )


def allows_auto_draw(script: Script, challenges: Iterable[Challenge]) -> bool:
    """In a puzzle, or for some goals, the right move on a low total may be a card or a stand."""
    conditions = (condition for each in challenges for condition in each.conditions)
    return not script.draws and all(condition.allows_auto_draw for condition in conditions)
