"""Say how well each finished match was played, and how the cards fell."""

import argparse

from game.engine.moves import parse_move
from game.engine.record import Json
from game.engine.replay import Replay, finished_replay
from game.engine.rules import SEATS
from game.review.analysis import Analysis, analyse, set_number
from game.tools.records import add_file_arguments, report_each
from game.words.teller import instruction

add_arguments = add_file_arguments
Reviewed = tuple[Replay, Analysis]


def run(options: argparse.Namespace) -> int:
    return report_each(options, _reviewed, _as_json, _in_words)


def _reviewed(data: object) -> Reviewed:
    match = finished_replay(data)
    assert match.winner is not None
    return match, analyse(match.steps, match.winner, match.record.side_decks)


def _as_json(reviewed: Reviewed) -> Json:
    match, analysis = reviewed
    account = ("start", "luck", "lost", "remainder", "result")
    return {
        "winner": analysis.winner,
        **{part: [round(getattr(analysis, part)(seat), 2) for seat in SEATS] for part in account},
        "accuracy": [
            None if (a := analysis.accuracy(seat)) is None else round(a) for seat in SEATS
        ],
        "summary": [analysis.summary(seat) for seat in SEATS],
        "decisions": [
            {"set": set_number(match.steps, d.step), **d._asdict(), "grade": d.grade or "good"}
            for d in analysis.decisions
        ],
        "draws": [{"set": set_number(match.steps, d.step), **d._asdict()} for d in analysis.draws],
        "chances": analysis.curves,
    }


def _in_words(reviewed: Reviewed) -> str:
    match, analysis = reviewed
    lines = []
    for seat in SEATS:
        lines += [
            f"{match.record.names[seat]}: {analysis.summary(seat)}",
            f"  start {analysis.start(seat):.0f}, luck {analysis.luck(seat):+.0f}, "
            f"mistakes -{analysis.points_lost(seat)}, the opponent's play and the evaluator's "
            f"error {analysis.remainder(seat):+.0f}, result {analysis.result(seat):.0f}",
        ]
        for error in analysis.errors(seat):
            made, best = (instruction(parse_move(move)) for move in (error.move, error.best))
            where = f"Set {match.steps[error.step].state.set_number}"
            lines.append(f"  {where}, {error.grade} (-{error.points}): {made}. Better: {best}.")
    return "\n".join(lines)
