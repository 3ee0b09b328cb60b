"""A medal as an attempt sees it: a copy of its conditions, judged against the match so far."""

from typing import Any, NamedTuple

from campaign.quests.conditions import Condition, parse_conditions, write_conditions
from campaign.quests.story import Story, story_of
from game.models import HUMAN_SEAT, Match
from game.modes import Goal


class Challenge(NamedTuple):
    rank: int
    title: str
    conditions: list[Condition]

    @classmethod
    def read(cls, stored: dict[str, Any]) -> "Challenge":
        return cls(stored["rank"], stored["title"], parse_conditions(stored["conditions"]))

    def write(self) -> dict[str, Any]:
        return self._asdict() | {"conditions": write_conditions(self.conditions)}

    @property
    def asked(self) -> str:
        """What the medal is for, apart from its rank, its title and the order of its conditions."""
        parts = {c.key if c.value is None else f"{c.key}={c.value}" for c in self.conditions}
        return " ".join(["win", *sorted(parts)])

    @property
    def text(self) -> str:
        parts = [condition.sentence() for condition in self.conditions]
        if not parts:
            return "Win the match."
        joined = " and ".join(filter(None, (", ".join(parts[:-1]), parts[-1])))
        return f"{joined[0].upper()}{joined[1:]}."

    def judge(self, story: Story, winner: int | None) -> Goal:
        """Every medal needs the win, so until the match ends "met" means "met so far"."""
        verdicts = [condition.judge(story, winner is not None) for condition in self.conditions]
        misses = " ".join(why for status, why in verdicts if status == "missed")
        goal = Goal(self.rank, self.title, self.text, "open")
        if winner not in (None, HUMAN_SEAT):
            return goal._replace(status="missed", note=misses or "You did not win the match.")
        if misses:
            return goal._replace(status="missed", note=misses)
        if winner == HUMAN_SEAT:
            return goal._replace(status="met")
        if verdicts and all(status == "met" for status, _ in verdicts):
            return goal._replace(status="met", note="Now win the match.")
        return goal


def judged(match: Match, stored: list[dict[str, Any]]) -> tuple[Goal, ...]:
    story = story_of(match.game.steps)
    return tuple(
        Challenge.read(each).judge(story, match.winner)._replace(is_held=each.get("is_held", False))
        for each in stored
    )
