import pytest

from game.engine.cards import CARDS, parse_card, parse_cards, write_cards
from game.engine.errors import MalformedError
from game.engine.files import load_json
from game.engine.position import parse_layout
from game.widgets.faces import spoken


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("3 1 -2", "+3 +1 -2"),
        ("+1/-1 -2/+2 +3 / -3 +/- 4", "±1 ±2 ±3 ±4"),
        ("Double; Tiebreaker; Flip 2 and 4; 3 & 6; 1 +/- 2", "D ±1T 2&4 3&6 1±2"),
        ("plus 1 plus 2 minus three Plus/Minus 4 plus or minus 1 or 2", "+1 +2 -3 ±4 1±2"),
        ("+/-1 Tie Breaker, +/-1/2, Double card", "±1T 1±2 D"),
        ("+1/-1T 2/4 3s & 6s", "±1T 2&4 3&6"),
        ("1 ±2 +1 ± 2 ±1 tiebreaker", "+1 ±2 +1 ±2 ±1 ±1T"),
        ("2x +3, -2 x2, D (x2), 2×±1", "+3 +3 -2 -2 D D ±1 ±1"),
        ("3 x +2, minus-2, +1 and +3, and D.", "+2 +2 +2 -2 +1 +3 D"),
        ("* +1\n• Double\n- -2\n- +3", "+1 D -2 +3"),
        ("+1/-1 tiebreaker, +2", "±1T +2"),
        ("+1\n+2\r\n- 3", "+1 +2 -3"),
    ],
)
def test_a_deck_reads_as_guides_write_it(written, meant):
    assert write_cards(parse_cards(written)) == meant


@pytest.mark.parametrize("card", CARDS.values(), ids=CARDS)
def test_every_card_is_known_by_its_spoken_name(card):
    assert parse_card(spoken(card)) == card
    assert parse_cards(f"{spoken(card)} {spoken(card).title()}") == (card, card)


@pytest.mark.parametrize(
    "written", ["7", "0", "+1/-2", "2&6", "flip", "three", "2 x 3", "x2", "2x"]
)
def test_what_names_no_one_card_is_refused(written):
    with pytest.raises(MalformedError, match="is not a side card"):
        parse_cards(written)


def test_on_a_board_a_bare_number_is_a_main_card():
    assert list(map(repr, parse_layout(["3", "Double", "3", "+1/-1=-1"]))) == [
        "3",
        "<D>",
        "3",
        "<±1=-1>",
    ]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ('{"format": 1, "ha', "may have been cut off"),
        ('{"format": 1', "may have been cut off"),
        ('{"format": 1,}', "a comma with nothing after it"),
        ("{'format': 1}", "straight double quotes"),
        ('{"a": 1 "b": 2}', "a comma or a closing bracket is missing"),
        ("Dear Sir", "not a match record"),
    ],
)
def test_broken_json_is_explained_in_plain_words(text, why):
    with pytest.raises(MalformedError, match=why):
        load_json(text)
