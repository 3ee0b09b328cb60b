import pytest

from game import matches
from game.engine.cards import CARDS
from game.engine.moves import STAND, parse_move
from game.live import levels
from game.live.levels import Progress
from game.live.models import LiveTable, OnlineCard, Standing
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


def forfeited(winner, loser, boards=("", ""), draws="5", moves="", quitter=1):
    match = seated_table(winner, loser, deal(*boards, draws=draws)).match
    for move in moves.split():
        matches.play(match, match.game.state.turn, match.version, parse_move(move))
    matches.resign(match, quitter)
    return [levels.standing_of(player) for player in match.players]


@pytest.mark.parametrize(
    ("boards", "draws", "moves"),
    [
        (("", ""), "5", ""),
        (("10", "4!"), "9", "stand"),  # the quitter stood at once
        (("", "8!"), "4", "stand"),  # the winner lost the only set
        (("10", "10 9!"), "8", "stand"),
    ],
)
def test_a_forfeit_before_a_contested_set_is_won_earns_nothing_and_still_costs(
    client, member, boards, draws, moves
):
    winner, loser = forfeited(member, make_member("malak"), boards, draws, moves)
    assert (winner.wins, winner.level_wins, winner.rating) == (0, 0, 1500)
    assert (loser.losses, loser.rating < 1500) == (1, True)
    assert (
        "It earns no rating or level" in client.get(LiveTable.objects.get().get_absolute_url()).text
    )


def test_a_forfeit_after_a_contested_set_is_a_win(member):
    winner, _ = forfeited(member, make_member("malak"), ("10", "10 8!"), "9", "stand")
    assert (winner.wins, winner.level_wins, winner.rating > 1500) == (1, 1, True)


def test_a_quitter_pays_every_time_and_uses_up_none_of_the_days_wins(member):
    rival = make_member("malak")
    for _ in range(4):
        forfeited(member, rival)
    beat(member, rival)
    assert (levels.standing_of(member).wins, levels.standing_of(rival).losses) == (1, 5)


def test_a_rating_is_off_the_leaderboard_until_it_settles(client, member):
    Standing.objects.create(player=member, rating=1900, wins=8, losses=1)
    lobby = client.get("/online/")
    assert lobby.context["leaders"] == []
    assert "settles after 1 more ranked match." in lobby.text
    beat(member, make_member("malak"))
    assert [line.player for line, _ in client.get("/online/").context["leaders"]] == [member]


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
