import hashlib
import json

import pytest

from game.bots.decks import DECKS
from game.bots.players import bot_named
from game.bots.simulation import play_all
from game.engine.deal import Deal
from game.engine.errors import MalformedError
from game.engine.record import write_record
from game.engine.rules import Rules
from game.tools.verify import verify
from tests.support.positions import deal
from tests.support.server import pazaak

SEED = "5e" * 32
DEALS = [
    *(
        Deal(SEED, (DECKS["2"], DECKS["ii-hard"]), Rules(starter=s))
        for s in ("random", "fixed", "alternate")
    ),
    deal("7 4 ±2=-2", "9 9!", hand="+1 D", draws="7 7 / 3", sets=(1, 0), seed=SEED),
]
RECORDS = [
    write_record(game) for game in play_all([(d, (bot_named("classic"),) * 2) for d in DEALS])
]


def strangers_checker(record):
    """Written from "The deal" in docs/record.md, with nothing of the project's."""

    def h(text):
        return hashlib.sha256(text.encode()).digest()

    def shuffle(items, label):
        return [item for _, item in sorted((h(f"{label}/{i}"), x) for i, x in enumerate(items))]

    def line(items):
        return " ".join(map(str, items))

    seed, rules, position = record["seed"], record["rules"], record.get("position")
    script = record.get(
        "script", {"hands": [None] * 2, "hand_sizes": [4, 4], "mover": None, "draws": []}
    )
    lines = [
        seed,
        *map(line, record["decks"]),
        line(rules[r] for r in ("tiebreaker", "flip", "starter")),
    ]
    for seat in (0, 1):
        fixed, size = script["hands"][seat], script["hand_sizes"][seat]
        dealt = shuffle(record["decks"][seat], f"{seed}/hand/{seat}")[:size]
        assert record["hands"][seat] == (dealt if fixed is None else fixed)
        if "script" in record:
            lines += [line([position["sets_won"][seat], int(position["stood"][seat])])]
            lines += [line(position["boards"][seat]), str(size) if fixed is None else line(fixed)]
    if "script" in record:
        lines += [
            "" if script["mover"] is None else str(script["mover"]),
            *map(line, script["draws"]),
        ]
    assert record["hash"] == h("\n".join(lines)).hex()

    first = h(f"{seed}/starter/1")[0] % 2 if script["mover"] is None else script["mover"]
    for n, played in enumerate(record["sets"], 1):
        by_rule = {
            "random": h(f"{seed}/starter/{n}")[0] % 2,
            "fixed": first,
            "alternate": (first + n - 1) % 2,
        }
        assert played["starter"] == (first if n == 1 else by_rule[rules["starter"]])
        scripted = script["draws"][n - 1] if n <= len(script["draws"]) else []
        on_boards = (
            [c for board in position["boards"] for c in board] if position and n == 1 else []
        )
        deck = [value for value in range(1, 11) for _ in range(4)]
        for card in [*scripted, *(c for c in on_boards if isinstance(c, int))]:
            deck.remove(card)
        coming = scripted + shuffle(deck, f"{seed}/main/{n}")
        assert played["draws"] == coming[: len(played["draws"])]


@pytest.mark.parametrize("record", RECORDS)
def test_a_checker_written_from_the_docs_agrees(record):
    strangers_checker(record)
    assert verify(record, shown=record["hash"][:12].upper()).seed == SEED


def test_tampering_is_caught():
    record = RECORDS[0]
    first = record["sets"][0] | {"moves": []}
    unplayed = record | {"sets": [first]}
    for changed, fault in (
        (record | {"seed": "00" * 32}, "The hash does not follow"),
        (record | {"decks": record["decks"][::-1]}, "The hash does not follow"),
        (unplayed | {"hands": [["D"] * 4, record["hands"][1]]}, "hand of seat 0"),
        (record | {"sets": [first | {"starter": 1 - first["starter"]}]}, "starter of set 1"),
        (record | {"sets": [first | {"draws": [first["draws"][0] % 10 + 1]}]}, "draws of set 1"),
    ):
        with pytest.raises(MalformedError, match=fault):
            verify(changed)
    with pytest.raises(MalformedError, match="another hash"):
        verify(record, shown="xyz")


def test_the_command_reports_what_was_scripted():
    done = pazaak(
        "verify",
        "-",
        stdin=json.dumps(RECORDS[-1])
        .upper()
        .replace("\\U", "\\u")
        .replace("NULL", "null")
        .replace("TRUE", "true")
        .replace("FALSE", "false")
        .encode(),
    )
    assert done.returncode == 0
    assert "the first 2 draws of set 1" in done.stdout.decode()
