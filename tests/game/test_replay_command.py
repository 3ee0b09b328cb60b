import json

import pytest

from tests.support.server import pazaak

RECORD = {
    "format": 1,
    "hands": [["+3", "-2", "±4", "D"], ["+1", "+1", "2&4", "±1T"]],
    "sets": [
        {"starter": 0, "draws": [10, 9, 6, 9], "moves": ["end", "end", "±4=+4", "stand", "stand"]}
    ],
}
LINE = json.dumps(RECORD, ensure_ascii=False)
SUMMARY = {"sets": [{"totals": [20, 18], "winner": 0, "reason": "higher"}], "winner": None}


def replayed(data):
    done = pazaak("replay", "--json", "-", stdin=data)
    assert not done.stderr
    return done.returncode, [json.loads(line) for line in done.stdout.splitlines()]


@pytest.mark.parametrize(
    "saved",
    [
        LINE.encode(),
        json.dumps(RECORD, indent=2).replace("\n", "\r\n").encode("utf-8-sig"),
        f"\n\n{LINE}\n\n".encode("utf-16"),
        LINE.encode("cp1252"),
        LINE.upper().encode(),
        LINE.encode("utf-8-sig").replace(b"{", b'{"note": "caf\xe9", ', 1),
        json.dumps(RECORD | {"format": 1.0}).encode(),
        LINE.lower().replace("±4", "+/-4").replace("±1", "+-1").replace('"-2', '"−2').encode(),
        json.dumps(RECORD | {"seed": 5, "names": 7, "comment": {"a": []}}).encode(),
    ],
)
def test_files_as_people_save_them(saved):
    assert replayed(saved) == (0, [SUMMARY])


@pytest.mark.parametrize(
    "saved",
    [
        f"{LINE}\n".encode() + LINE.encode("cp1252"),
        f"{json.dumps(RECORD, indent=2)}\n{LINE}".encode(),
        json.dumps([RECORD, RECORD], indent=2).encode(),
    ],
)
def test_two_records_however_they_were_put_together(saved):
    assert replayed(saved) == (0, [SUMMARY, SUMMARY])


def test_a_file_cut_off_inside_a_letter_spoils_only_its_last_record():
    whole = f"{LINE}\n{LINE}".encode()
    status, (first, second) = replayed(whole[: whole.rindex("±".encode()) + 1])
    assert (status, first) == (1, SUMMARY)
    assert "line 2" in second["error"]


def test_a_bad_record_names_its_fault_and_the_rest_are_read():
    a_set = RECORD["sets"][0]
    faults = {
        "5 7s": RECORD | {"sets": [a_set | {"draws": [10, 9, 6, 9, 7, 7, 7, 7, 7]}]},
        "fewer draws": RECORD | {"sets": [a_set | {"draws": [10, 9]}]},
        "not a side card": RECORD | {"hands": [["+7"] * 4] * 2},
        "four cards": RECORD | {"hands": [["+1"]] * 2},
        "format 2": RECORD | {"format": 2},
        "only the last": RECORD | {"sets": [a_set | {"moves": []}, a_set]},
        "follows": RECORD | {"sets": [a_set | {"moves": ["stand", "stand"]}] * 4},
        "flip rule": RECORD | {"rules": {"flip": "both"}},
        "seat 0 or 1": RECORD | {"sets": [a_set | {"starter": True}]},
        "JSON object": [1],
    }
    lines = [*map(json.dumps, faults.values()), '{"format": 1, ', "[" * 5000, LINE]
    status, printed = replayed("\n".join(lines).encode())
    assert (status, printed[-1]) == (1, SUMMARY)
    for cause, line in zip([*faults, "line 11", "nested"], printed[:-1], strict=True):
        assert list(line) == ["error"]
        assert cause in line["error"]


def test_it_tells_the_match_in_words(tmp_path):
    (tmp_path / "match.json").write_text(LINE, "utf-8")
    story = pazaak("replay", tmp_path / "match.json").stdout.decode()
    assert "Seat 0 plays ±4 as +4, making 20." in story
    assert "Seat 0 wins the set, 20 to 18." in story


def test_a_missing_file_is_named():
    done = pazaak("replay", "nowhere.json")
    assert done.returncode == 1
    assert b"Cannot read nowhere.json" in done.stderr
