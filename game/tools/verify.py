"""Check that a record's hands, starters and draws follow from its seed and decks."""

import argparse
from collections import Counter
from functools import partial

from game.engine.deal import Deal
from game.engine.errors import MalformedError
from game.engine.record import Json, parse_deal, parse_record, stated_hash
from game.engine.replay import replay
from game.engine.rules import SEATS
from game.tools.records import add_file_arguments, report_each
from game.words.teller import Teller
from game.words.twists import twist_line


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_file_arguments(parser)
    parser.add_argument("--hash", default="", help="the hash that the table showed, or its start")


def run(options: argparse.Namespace) -> int:
    return report_each(options, partial(verify, shown=options.hash), _as_json, _in_words)


def verify(data: object, shown: str = "") -> Deal:
    record = parse_record(data)
    replay(record)
    deal = parse_deal(data)
    if stated_hash(data) != deal.commitment:
        raise MalformedError("The hash does not follow from the seed, the decks and the rules.")
    if not deal.commitment.startswith(shown.strip().lower().rstrip("…")):
        raise MalformedError(f"The table showed another hash. This deal's is {deal.commitment}.")
    if brought := [card for card in deal.barred if card in deal.decks[0]]:
        raise MalformedError(f"The deck of seat 0 holds {brought[0]}, which was barred.")
    for seat in SEATS:
        if Counter(record.hands[seat]) != Counter(deal.hands[seat]):
            raise MalformedError(f"The hand of seat {seat} does not follow from the seed.")
    for index, played in enumerate(record.sets):
        if played.starter != deal.starter(index):
            raise MalformedError(f"The starter of set {index + 1} does not follow from the seed.")
        if played.draws != deal.main_deck(index)[: len(played.draws)]:
            raise MalformedError(f"The draws of set {index + 1} do not follow from the seed.")
    return deal


def _as_json(deal: Deal) -> Json:
    return {"verified": True, "hash": deal.commitment, "scripted": deal.scripted}


def _in_words(deal: Deal) -> str:
    lines = ["Verified: the hands, starters and draws follow from the seed and the decks."]
    if fixed := deal.scripted:
        lines.append(f"Scripted, and so not left to chance: {', '.join(fixed)}.")
    if twist := twist_line(deal, Teller(("Seat 0", "Seat 1"))):
        lines.append(f"Twist: {twist}")
    lines.append(f"If the table showed the hash {deal.commitment},")
    return "\n".join([*lines, "then nothing was changed once the match began."])
