"""Grades each decision and weighs each draw. All figures are in points of winning chance."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from game.bots.evaluator.search import Judgement, chances_between_turns, judge_all
from game.engine.cards import Cards
from game.engine.play import draw
from game.engine.rules import SEATS
from game.engine.state import Drew, Moved, Pair, Phase, State, Step
from game.engine.view import View, view_for
from game.review.summary import summary_in_words

GRADES = {"blunder": 8, "mistake": 4, "inaccuracy": 2}
# A smaller loss is within the evaluator's own error, so it does not make a move a decision.
NOISE = 1


class Decision(NamedTuple):
    step: int
    seat: int
    move: str
    best: str
    lost: float

    @property
    def grade(self) -> str:
        return next((name for name, least in GRADES.items() if self.lost >= least), "")

    @property
    def points(self) -> int:
        """What it is shown to cost: nothing if ungraded, and never as much as a worse grade."""
        if not self.grade:
            return 0
        return min([round(self.lost), *(n - 1 for n in GRADES.values() if n > self.lost)])


class Draw(NamedTuple):
    """`luck` is the drawer's, judged from their view. The other seat's is the opposite."""

    step: int
    seat: int
    value: int
    luck: float

    def luck_of(self, seat: int) -> float:
        return self.luck if seat == self.seat else -self.luck


class Analysis(NamedTuple):
    winner: int
    decisions: list[Decision]
    draws: list[Draw]
    # For each seat: (step, chance), wherever that seat has just moved, drawn or seen a set end.
    curves: list[list[tuple[int, float]]]

    @classmethod
    def load(cls, stored: list[Any]) -> "Analysis":
        winner, decisions, draws, curves = stored
        return cls(winner, [Decision(*d) for d in decisions], [Draw(*d) for d in draws], curves)

    def start(self, seat: int) -> float:
        return self.curves[seat][0][1]

    def result(self, seat: int) -> float:
        return 100.0 * (self.winner == seat)

    def luck(self, seat: int) -> float:
        return sum(d.luck_of(seat) for d in self.draws)

    def lost(self, seat: int) -> float:
        return sum(error.lost for error in self.errors(seat))

    def points_lost(self, seat: int) -> int:
        """The sum of the errors as they are listed."""
        return sum(error.points for error in self.errors(seat))

    def remainder(self, seat: int) -> float:
        return self.result(seat) - self.start(seat) - self.luck(seat) + self.lost(seat)

    def errors(self, seat: int) -> list[Decision]:
        """Worst first."""
        graded = (d for d in self.decisions if d.seat == seat and d.grade)
        return sorted(graded, key=lambda decision: -decision.lost)

    def accuracy(self, seat: int) -> float | None:
        """The percentage of real decisions that were not graded as errors."""
        made = sum(decision.seat == seat for decision in self.decisions)
        return 100 * (1 - len(self.errors(seat)) / made) if made else None

    def summary(self, seat: int, name: str = "") -> str:
        """Addressed to the player, unless it is given their name."""
        accuracy, luck = self.accuracy(seat), round(self.luck(seat))
        lost = None if accuracy is None else self.points_lost(seat)
        return summary_in_words(luck, lost, name, accuracy or 0, has_won=self.winner == seat)


def analyse(steps: Sequence[Step], winner: int, known_decks: Pair[Cards] | None = None) -> Analysis:
    """Every judgement is made from the view of one seat, as it was at that moment."""

    def seen(state: State, seat: int) -> View:
        return view_for(state, seat, known_decks[1 - seat] if known_decks else None)

    could_have_come = {
        index: {
            value: (odds, seen(draw(steps[index - 1].state, value).state, step.event.seat))
            for value, odds in steps[index - 1].state.draw_odds.items()
        }
        for index, step in enumerate(steps)
        if isinstance(step.event, Drew)
    }
    marks = [[(0, _before_the_start(seen(steps[0].state, seat)))] for seat in SEATS]
    for index, (event, state, result) in enumerate(steps):
        for seat in SEATS:
            if index and (result or (event.seat == seat and isinstance(event, Drew | Moved))):
                marks[seat].append((index, seen(state, seat)))
    views = [view for cards in could_have_come.values() for _, view in cards.values()]
    chances, judgements = _rate([*views, *(view for line in marks for _, view in line)])

    draws, decisions = [], []
    for index, (event, _, _) in enumerate(steps):
        if isinstance(event, Drew):
            cards = could_have_come[index]
            mean = sum(odds * chances[view] for odds, view in cards.values())
            luck = chances[cards[event.value][1]] - mean
            draws.append(Draw(index, event.seat, event.value, round(luck, 2)))
        elif isinstance(event, Moved):
            view = seen(steps[index - 1].state, event.seat)
            decisions += _graded(index, event, judgements[view])
    curves = [[(index, round(chances[view], 2)) for index, view in line] for line in marks]
    return Analysis(winner, decisions, draws, curves)


def _graded(index: int, event: Moved, judgement: Judgement) -> list[Decision]:
    """Empty if there was nothing to decide."""
    lost = 100 * (judgement.best.chance - judgement.chances[event.move])
    if lost < NOISE and not judgement.is_real_decision:
        return []
    charged = round(lost, 2) if lost >= min(GRADES.values()) else 0
    return [Decision(index, event.seat, str(event.move), str(judgement.best.move), charged)]


def accuracy_alone(steps: Sequence[Step], seat: int) -> float | None:
    """The review's figure, in a small part of the time, since no draw is weighed."""
    events = enumerate(step.event for step in steps)
    moves = [(at, event) for at, event in events if isinstance(event, Moved) and event.seat == seat]
    judgements = judge_all([view_for(steps[at - 1].state, seat) for at, _event in moves])
    graded = (_graded(*move, each) for move, each in zip(moves, judgements, strict=True))
    return Analysis(seat, [d for found in graded for d in found], [], []).accuracy(seat)


def set_number(steps: Sequence[Step], step: int) -> int:
    """Its place among a record's `sets`. People are shown the state's `set_number`."""
    return len(steps[step - 1].state.results) + 1


def _before_the_start(view: View) -> View:
    """Unless the match began in the middle of a set, the chance before it is known who starts."""
    is_fresh = view.boards == view.twists.opening_boards
    return view._replace(phase=Phase.BETWEEN_SETS) if is_fresh else view


def _rate(views: list[View]) -> tuple[dict[View, float], dict[View, Judgement]]:
    unique = list(dict.fromkeys(views))
    to_move = [view for view in unique if view.legal_moves]
    judgements = dict(zip(to_move, judge_all(to_move), strict=True))
    resting = [view for view in unique if view not in judgements]
    chances = dict(zip(resting, chances_between_turns(resting), strict=True))
    chances |= {view: judgement.best.chance for view, judgement in judgements.items()}
    return {view: 100 * chance for view, chance in chances.items()}, judgements
