"""Check match records against the rules, and tell what happened."""

import argparse

from game.engine.cards import write_cards
from game.engine.position import FRESH
from game.engine.record import Json, parse_record
from game.engine.replay import Replay, replay
from game.engine.rules import SEATS
from game.engine.state import SetBegan
from game.tools.records import add_file_arguments, report_each
from game.words.teller import Teller
from game.words.twists import twist_sentences

add_arguments = add_file_arguments


def run(options: argparse.Namespace) -> int:
    return report_each(options, lambda data: replay(parse_record(data)), summary, story)


def summary(match: Replay) -> Json:
    sets = [
        {"totals": list(result.totals), "winner": result.winner, "reason": str(result.reason)}
        for result in match.state.results
    ]
    return {"sets": sets, "winner": match.winner}


def story(match: Replay) -> str:
    record = match.record
    names, teller = record.names, Teller(record.names)
    lines = [
        f"{names[seat]} holds {write_cards(record.hands[seat]) or 'nothing'}." for seat in SEATS
    ]
    lines += twist_sentences(record.twists, Teller(names))
    if record.position != FRESH:
        for seat in SEATS:
            board = " ".join(map(str, record.position.layouts[seat])) or "nothing"
            stood = ", and has stood" if record.position.stood[seat] else ""
            won = record.position.sets_won[seat]
            lines.append(f"{names[seat]} begins with {board} on the board{stood}. Sets won: {won}.")
    for event, state, result in match.steps:
        if isinstance(event, SetBegan):
            lines.append(f"Set {state.set_number}")
        lines.append(f"  {teller.event(event, state.boards)}")
        if result:
            lines.append(f"  {teller.result(result)}")
    score = "\u2013".join(map(str, match.state.sets_won))
    if record.resigned is not None:
        lines.append(f"{names[record.resigned]} resigns.")
    if match.winner is None:
        lines.append(f"The match is unfinished, at {score}.")
    else:
        lines.append(f"{names[match.winner]} wins the match. Sets: {score}.")
    return "\n".join(lines)
