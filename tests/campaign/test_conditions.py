import pytest

from campaign.conditions import KINDS, parse_condition
from campaign.conditions.story import story_of
from game.engine.errors import MalformedError
from tests.support.positions import game

LAST_SET = {"sets": (2, 2)}
# 10 4 6 7 is 27; the flip makes 19, which beats 18.
FLIP = game("10 4 6", "9 9!", hand="2&4 +1", draws="7", moves="2&4 stand", **LAST_SET)
PLAIN = game("10", "9 8!", hand="+1", draws="10", moves="stand", **LAST_SET)
FULL = game("2 4 2 4 1 1", "10 10!", hand="2&4 -1", draws="3 5", moves="2&4 end", **LAST_SET)
BREAKER = game("9", "10 10!", hand="+2 ±1T", draws="3 5", moves="+2 end ±1T=+1 stand", **LAST_SET)
# A bust, a tie, and then the opponent plays a card and goes bust.
MESSY = game(
    "10 9",
    "10 10!",
    their_hand="+6",
    draws="9 / 10 10 / 10 6 10",
    moves="end stand stand stand end +6 end",
    sets=(2, 0),
    starter="alternate",
)

# Kind, value, a match that meets it, and one that misses it.
CASES = [
    ("sets_lost_at_most", 0, PLAIN, MESSY),
    ("hand_cards_at_most", 0, PLAIN, FLIP),
    ("avoid_card", "2&4", PLAIN, FLIP),
    ("never_bust", None, FLIP, MESSY),
    ("turns_at_most", 1, FLIP, BREAKER),
    ("never_over_20", None, PLAIN, FLIP),
    ("never_stand_below", 20, PLAIN, FLIP),
    ("never_stand_above", 19, FLIP, PLAIN),
    ("never_tie", None, PLAIN, MESSY),
    ("hand_cards_at_least", 2, BREAKER, FLIP),
    ("play_card", "2&4", FLIP, PLAIN),
    ("win_set_with_card", "+/-1t", BREAKER, FLIP),
    ("win_set_on_total", 19, FLIP, PLAIN),
    ("win_set_with_full_board", None, FULL, PLAIN),
    ("win_set_by_tiebreaker", None, BREAKER, PLAIN),
    ("win_set_by_at_least", 3, PLAIN, FLIP),
    ("rescues_at_least", 1, FLIP, BREAKER),
    ("rescue_from", 27, FLIP, PLAIN),
    ("win_sets_unaided", 1, PLAIN, FLIP),
    ("win_set_playing", 2, BREAKER, FLIP),
    ("win_sets_on_20", 1, PLAIN, FLIP),
    ("win_set_on_at_most", 5, FULL, FLIP),
    ("win_set_by_exactly", 1, FLIP, PLAIN),
    ("win_set_with_slots_at_least", 5, FLIP, PLAIN),
    ("win_set_with_slots_at_most", 2, PLAIN, FLIP),
    ("opponent_busts", 1, MESSY, PLAIN),
    ("opponent_plays", 1, MESSY, PLAIN),
    ("tie_a_set", None, MESSY, PLAIN),
    ("flip_cards", 4, FULL, FLIP),
    ("go_below_zero", None, FULL, FLIP),
]


def test_every_kind_has_a_case():
    assert {case[0] for case in CASES} == set(KINDS)


@pytest.mark.parametrize(("kind", "value", "meets", "misses"), CASES, ids=[c[0] for c in CASES])
def test_a_condition_is_met_or_says_why_not(kind, value, meets, misses):
    condition = parse_condition(kind, value)
    assert meets.state.winner == misses.state.winner == 0
    assert condition.judge(story_of(meets.steps), True) == ("met", "")
    status, why = condition.judge(story_of(misses.steps), True)
    assert status == "missed"
    assert why.endswith(".")
    assert condition.sentence()[0].islower()


def test_a_card_that_was_not_dealt_is_missed_at_once():
    story = story_of(game("5", hand="+1", draws="5").steps)
    assert parse_condition("play_card", "D").judge(story, False)[0] == "missed"
    assert parse_condition("play_card", "+1").judge(story, False)[0] == "open"


@pytest.mark.parametrize(
    ("kind", "value"), [("fly", None), ("never_bust", 2), ("play_card", ""), ("rescue_from", 20)]
)
def test_a_wrong_kind_or_value_is_refused(kind, value):
    with pytest.raises(MalformedError):
        parse_condition(kind, value)
