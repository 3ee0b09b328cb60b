"""A page that applies each update ends up showing what a fresh page would."""

import re

import pytest

from game import matches
from game.bots.decks import DECKS
from game.engine.deal import Deal
from game.engine.rules import Rules
from game.table.parts import render_part
from game.table.updates import TableUpdates
from tests.support.factories import make_match, make_member, sensible_move
from tests.support.live import seated_table

PART = re.compile(r'(?=<\w+ id="(?!headline|peek))|</template>|<template[^>]*>')


def whole(match, seat):
    return {key: render_part(key, part) for key, part in TableUpdates(match, seat).parts().items()}


def apply(page, update):
    for piece in PART.split(update):
        if found := re.match(r'<\w+ id="([\w-]+)"', piece):
            page[found[1]] = piece


@pytest.mark.parametrize("is_live", [False, True])
@pytest.mark.parametrize("seed", "abc")
def test_updates_add_up_to_the_whole_table_after_every_move(member, seed, is_live):
    member.auto_draw = seed == "b"
    member.save()
    deal = Deal(seed, (DECKS["ii-hard"], DECKS["ii-very-hard"]), Rules(flip="table"))
    match = (
        seated_table(member, make_member("malak"), deal).match
        if is_live
        else make_match(member, deal)
    )
    pages = {seat: whole(match, seat) for seat in ((0, 1, None) if is_live else (0,))}
    last_sent = {} if is_live else None
    while not match.ending:
        version, step_count = match.version, len(match.game.steps)
        if seed == "c" and version == 12:
            matches.resign(match, 0)
        else:
            matches.play(match, match.game.state.turn, version, sensible_move(match))
        for seat, page in pages.items():
            apply(page, TableUpdates(match, seat).since(version, step_count, last_sent))
            assert page == whole(match, seat), (seat, version)
    assert match.version > 10
