"""Each decision of a match, with the reason and the alternatives that the coach would give."""

from collections.abc import Sequence

from game.bots.evaluator.search import judge_all
from game.engine.state import Step
from game.engine.view import view_for
from game.practice.coach import coach
from game.review.analysis import Decision
from game.table.parts import Explanation

# An uploaded record may be far longer than any real match.
MOST_EXPLAINED = 150


def explanations(
    steps: Sequence[Step], decisions: Sequence[Decision], try_address: str = ""
) -> dict[int, Explanation]:
    """By step. With a `try_address`, each can be tried again from its own seat."""
    decisions = sorted(decisions, key=lambda decision: -decision.lost)[:MOST_EXPLAINED]
    views = [view_for(steps[each.step - 1].state, each.seat) for each in decisions]
    found = {}
    for decision, view, judgement in zip(decisions, views, judge_all(views), strict=True):
        coaching = coach(view, judgement)
        found[decision.step] = Explanation(
            " ".join(
                (coaching.totals, f"{coaching.options[0][1]}.", coaching.reason, coaching.counts)
            ),
            tuple((words, p, str(move) == decision.move) for move, words, p in coaching.options),
            try_address and f"{try_address}?seat={decision.seat}&step={decision.step}",
        )
    return found
