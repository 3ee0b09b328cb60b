import pytest

from game import matches
from game.engine.cards import CARDS
from game.engine.moves import STAND
from game.live import levels
from game.live.levels import Progress
from game.live.models import OnlineCard, Standing
from tests.support.factories import make_member
from tests.support.live import seated_table
from tests.support.positions import deal


def beat(winner, loser):
    match = seated_table(winner, loser, deal("10", "10 8!", draws="9", sets=(2, 0))).match
    matches.play(match, 0, 0, STAND)


def test_the_first_win_brings_level_2_and_level_17_takes_100():
    assert [Progress.after(wins).level for wins in (0, 1, 99, 100)] == [1, 2, 16, 17]


def test_a_win_moves_both_ratings_and_unlocks_a_card(member):
    rival = make_member("malak")
    assert levels.supply_of(member).locked[CARDS["D"]] == "Level 2"
    beat(member, rival)
    assert levels.standing_of(member).rating > 1500 > levels.standing_of(rival).rating
    assert levels.supply_of(member).copies[CARDS["D"]] == 2


def test_only_three_wins_a_day_over_one_opponent_count(member):
    rival = make_member("malak")
    for _ in range(5):
        beat(member, rival)
    beat(member, make_member("bandon"))
    assert (levels.standing_of(member).level_wins, levels.standing_of(rival).losses) == (4, 3)


def test_dodging_a_hand_is_a_loss_that_earns_the_winner_no_level(member):
    matches.resign(seated_table(member, make_member("malak")).match, 1)
    standing = levels.standing_of(member)
    assert (standing.wins, standing.level_wins, standing.rating > 1500) == (1, 0, True)


def test_a_match_with_a_guest_changes_nothing(member):
    beat(member, make_member("Wry Jawa 1", is_guest=True))
    assert not Standing.objects.exists()


@pytest.mark.parametrize(("level", "why"), [(2, "D is not available here. Level 2"), (1, "saved")])
def test_the_server_holds_a_deck_to_the_levels_set_in_the_admin(
    client, member, content, level, why
):
    OnlineCard.objects.filter(card="D").update(level=level)
    deck = {"deck": "D +1 +1 +1 +1 +2 +2 +2 +2 +3"}
    assert why in client.post("/online/deck/", deck, follow=True).text
