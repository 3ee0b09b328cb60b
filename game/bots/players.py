"""Computer players by name: `classic`, a named step, or a skill, such as `40:cautious`."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.bots.classic import classic_move
from game.bots.evaluator.search import judge_all
from game.bots.skill import DEFAULT_TEMPERAMENT, MASTER_SKILL, TEMPERAMENTS, choose
from game.engine.errors import MalformedError, quoted
from game.engine.moves import END, Move
from game.engine.view import View

CLASSIC = "classic"
STEPS = {"beginner": 0, "amateur": 35, "regular": 62, "expert": 84, "master": MASTER_SKILL}


class Advice(NamedTuple):
    move: Move
    win: float | None = None


class Bot(NamedTuple):
    """Classic has no `skill`. Calling a bot with a view gives its move."""

    skill: int | None
    temperament: str = DEFAULT_TEMPERAMENT

    def __call__(self, view: View) -> Move:
        return self.moves([view])[0]

    def moves(self, views: Sequence[View]) -> list[Move]:
        if self.skill is None:
            return [classic_move(view) for view in views]
        obvious = [_just_draws(view) for view in views]
        advice = iter(self.advise([v for v, easy in zip(views, obvious, strict=True) if not easy]))
        return [END if easy else next(advice).move for easy in obvious]

    def advise(self, views: Sequence[View]) -> list[Advice]:
        if self.skill is None:
            return [Advice(classic_move(view)) for view in views]
        advice = []
        for view, judgement in zip(views, judge_all(views), strict=True):
            move = choose(view, judgement, self.skill, self.temperament)
            move = END if _just_draws(view) else move
            advice.append(Advice(move, judgement.chances[move]))
        return advice


def _just_draws(view: View) -> bool:
    """So low, and with so few cards down, that ending the turn is the only sensible plan."""
    return (
        len(view.boards[view.seat]) < 4
        and not view.stood[view.other]
        and view.total < 13
        and all(play.card and not play.card.flips for play in view.plays)
        and all(view.total_after(play) < 10 for play in view.plays)
    )


@lru_cache(maxsize=512)
def bot_named(name: str) -> Bot:
    step, _, temperament = name.strip().lower().partition(":")
    if step == CLASSIC and not temperament:
        return Bot(None)
    skills = STEPS | {str(skill): skill for skill in range(MASTER_SKILL + 1)}
    skill = skills.get(step.removeprefix("skill").lstrip("-="))
    if skill is None or temperament not in ("", *TEMPERAMENTS):
        raise MalformedError(
            f"There is no computer player called {quoted(name)}. Choose {CLASSIC}, "
            f"{', '.join(STEPS)} or a skill from 0 to 100. All but {CLASSIC} take a temperament "
            f"({', '.join(TEMPERAMENTS)}), as in 40:cautious."
        )
    return Bot(skill, temperament or DEFAULT_TEMPERAMENT)
