import json
import re
import subprocess

import numpy as np

from tests.support.server import PAZAAK, clean_environment, pazaak

RECORD = {
    "format": 1,
    "hands": [["+3", "-2", "±4", "D"], ["+1", "+1", "2&4", "±1T"]],
    "sets": [{"starter": 0, "draws": [10, 9, 6, 10, 8], "moves": ["end", "end", "end", "stand"]}],
}


def test_advise_answers_each_line_before_the_next_is_sent():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "env": clean_environment()}
    with subprocess.Popen([*PAZAAK, "advise", "--player", "Master"], **pipes) as adviser:

        def ask(line):
            adviser.stdin.write(line + b"\r\n")
            adviser.stdin.flush()
            return json.loads(adviser.stdout.readline())

        first = ask(json.dumps(RECORD, ensure_ascii=False).encode("utf-8-sig"))
        assert first["move"] == "±4=-4"
        assert 0.4 < first["win"] < 0.9
        assert "Broken JSON" in ask(b"\xff{")["error"]
        assert "at most" in ask(b"1" * 2_000_000)["error"]
        assert "No set is under way" in ask(json.dumps(RECORD | {"sets": []}).encode())["error"]
        assert ask(json.dumps(RECORD).encode()) == first


def test_classic_gives_no_chance():
    done = pazaak("advise", "--player", "classic", stdin=json.dumps(RECORD).encode("utf-16"))
    assert json.loads(done.stdout) == {"move": "±4=-4"}


def test_the_arena_plays_each_deal_from_both_seats():
    done = pazaak(
        "arena", "classic", "classic", "-n", "200", "--deck", "II hard", "--flip", "table"
    )
    assert re.match(r"classic won 50.0% ± [\d.]+% of 200 matches", done.stdout.decode())
    assert b"ms a decision" in done.stdout


def test_an_unknown_player_or_deck_is_explained():
    assert b"a skill from 0 to 100" in pazaak("arena", "yoda", "classic").stderr
    assert b"A deck is ten cards" in pazaak("arena", "0", "1", "--deck", "+1").stderr


def test_training_is_repeatable(tmp_path):
    for name in "ab":
        assert pazaak("train", "--rounds", "1", "--output", tmp_path / name).returncode == 0
    assert np.array_equal(*(np.load(tmp_path / name)["arr_0"] for name in "ab"))
