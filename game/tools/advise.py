"""Read an unfinished match record on each line of standard input, and answer with a move."""

import argparse
import io
from collections.abc import Iterator

from game.bots.players import Bot, bot_named
from game.engine.errors import MalformedError, PazaakError
from game.engine.files import MAX_RECORD_CHARACTERS, decode, load_json, wide_encoding
from game.engine.record import Json, parse_record
from game.engine.replay import replay
from game.engine.view import view_for
from game.tools import arguments
from game.tools.records import error_json, print_json, standard_input


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--player", type=arguments.player, default="master", help="default: master")


def run(options: argparse.Namespace) -> int:
    bot = bot_named(options.player)
    for number, line in enumerate(_lines(), 1):
        if line.strip() or len(line) > MAX_RECORD_CHARACTERS:
            try:
                print_json(answer(bot, load_json(line, number)))
            except PazaakError as error:
                print_json(error_json(error))
    return 0


def answer(bot: Bot, data: object) -> Json:
    match = replay(parse_record(data))
    if match.winner is not None:
        raise MalformedError("The match is over, so there is no move to make.")
    if not match.state.awaits_move:
        raise MalformedError("No set is under way. Add the next one, with its starter and draw.")
    seat, decks = match.state.turn, match.record.side_decks
    (advice,) = bot.advise([view_for(match.state, seat, decks[1 - seat] if decks else None)])
    win = {} if advice.win is None else {"win": round(advice.win, 4)}
    return {"move": str(advice.move), **win}


def _lines() -> Iterator[str]:
    """Each line as soon as it is whole. Of one that is too long, only enough to refuse it."""
    raw = standard_input()
    wide = wide_encoding(raw.peek(4))
    stream = io.TextIOWrapper(raw, wide or "latin-1", errors="replace")
    limit = 4 * MAX_RECORD_CHARACTERS + 4
    while line := stream.readline(limit):
        rest = line
        while len(rest) == limit and not rest.endswith("\n"):
            rest = stream.readline(limit)
        yield line if wide else decode(line.encode("latin-1"))
