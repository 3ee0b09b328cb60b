import pytest
from django.test import Client
from django.utils import timezone

from accounts.models import Player
from game import matches
from game.engine.moves import END
from game.errors import RefusedError, StaleMoveError
from game.live import actions, sweeper
from game.live.actions import load_table
from game.live.models import LastSweep, LiveTable, Standing
from game.live.visits import DismissedError
from game.models import Match
from tests.support.factories import PASSWORD, at_once, fresh, make_member
from tests.support.live import ago, run_out_the_clock, seated_table, signed_in, visit
from tests.support.positions import deal

SLOW_SET = deal("1", "1", hand="+1", their_hand="+2", draws="1 1 2 2 2 2 3 3")


@pytest.fixture
def rival(db):
    return make_member("malak")


def test_opening_the_link_takes_no_seat_and_joining_does(client, member):
    link = client.post("/online/friend/").url
    assert client.post("/online/friend/").url == link
    guest = Client()
    assert "Join" in guest.get(link).text
    assert (LiveTable.objects.get().player1, Player.objects.count()) == (None, 1)
    guest.post(f"{link}join/")
    assert LiveTable.objects.get().player1.is_guest


def test_hands_are_dealt_only_when_both_are_present(member, rival):
    table = actions.open_table(member, "private")
    actions.join(table, rival)
    visit(table, member).hear({"beat": "1"})
    assert not Match.objects.exists()
    actions.leave(load_table(table.code), 1)
    actions.join(table, rival)
    assert not Standing.objects.exists()
    visit(table, rival).hear({"beat": "1"})
    assert Match.objects.get().mode == "ranked"


@pytest.mark.parametrize(
    "terms", [{"is_friendly": True}, {"house_rules": {"flip": "table"}}, {"all_cards": True}]
)
def test_other_terms_make_a_friendly(member, rival, terms):
    assert seated_table(member, rival, **terms).match.mode == "friendly"


def test_only_the_host_sets_the_terms_and_only_before_the_seat_is_taken(client, member, rival):
    link = client.post("/online/open/").url
    terms = {"clock": 15, "flip": "table", "all_cards": "on"}
    assert signed_in(rival).post(f"{link}terms/", terms).status_code == 404
    client.post(f"{link}terms/", terms)
    signed_in(rival).post(f"{link}join/")
    client.post(f"{link}terms/", {"clock": 120})
    table = LiveTable.objects.get()
    assert (table.clock, table.rules.flip, table.all_cards) == (15, "table", False)


def test_two_people_taking_one_seat(transactional_db, member):
    table, rivals = actions.open_table(member, "open"), [make_member(f"r{n}") for n in range(4)]
    outcomes = at_once(*(lambda rival=rival: actions.join(table, rival) for rival in rivals))
    assert sum(isinstance(outcome, RefusedError) for outcome in outcomes) == 3
    assert LiveTable.objects.get().player1 == rivals[outcomes.index(None)]


def test_both_asking_for_a_rematch_at_once_deal_one_match(transactional_db, member, rival):
    table = seated_table(member, rival)
    matches.resign(table.match, 0)
    assert at_once(*(lambda s=s: actions.ask_rematch(table, s) for s in (0, 1, 0, 1))) == [None] * 4
    assert at_once(*[lambda: actions.deal_if_ready(table)] * 2) == [False] * 2
    assert Match.objects.count() == 2


def test_quick_match_pairs_near_ratings_and_widens_with_time(member, rival):
    Standing.objects.create(player=rival, rating=1900)
    older, newer = (actions.open_table(player, "quick") for player in (rival, member))
    LiveTable.objects.update(seen0=timezone.now())
    assert actions.pair_up(newer) is None
    LiveTable.objects.filter(pk=older.pk).update(created_at=ago(30))
    assert actions.pair_up(newer) == older
    assert load_table(older.code).player1 == member
    assert load_table(newer.code).is_closed


@pytest.mark.parametrize(
    ("board", "drawn", "moves"),
    [("5", "3", "end"), ("10", "7", "stand"), ("10 9", "4", "-3 stand")],
)
def test_running_out_ends_the_turn_sensibly(member, rival, board, drawn, moves):
    table = seated_table(member, rival, deal(board, "2", hand="+3 -3", draws=f"{drawn} 2"))
    run_out_the_clock(table)
    sweeper.sweep()
    assert fresh(table.match).moves == moves
    assert fresh(table.match).deadline > timezone.now()


def test_running_out_three_times_in_a_row_forfeits(member, rival):
    table = seated_table(member, rival, SLOW_SET)
    for _ in range(3):
        run_out_the_clock(table)
        sweeper.sweep()
        if not (match := fresh(table.match)).ending:
            matches.play(match, 1, match.version, END)
    assert (match.ending, match.winner, match.misses) == ("timed out", 1, [2, 0])


def test_a_move_racing_the_clock_has_one_outcome(transactional_db, member, rival):
    table = seated_table(member, rival, SLOW_SET)
    run_out_the_clock(table)
    match = fresh(table.match)
    outcomes = at_once(lambda: matches.play(match, 0, 0, END), sweeper.sweep, sweeper.sweep)
    assert all(isinstance(o, list | StaleMoveError | None) for o in outcomes)
    assert (fresh(match).moves, fresh(match).version) == ("end", 1)


def test_after_the_grace_period_the_player_who_stayed_wins(member, rival):
    table = seated_table(member, rival)
    LiveTable.objects.update(seen1=ago(55))
    assert sweeper.sweep() == []
    LiveTable.objects.update(seen1=ago(61))
    sweeper.sweep()
    assert (fresh(table.match).ending, fresh(table.match).winner) == ("left", 0)


def test_an_outage_costs_nobody_the_match_or_their_time(member, rival):
    table = seated_table(member, rival)
    LastSweep.objects.create(pk=1, at=ago(600))
    LiveTable.objects.update(seen0=ago(601), seen1=ago(602))
    Match.objects.update(deadline=ago(580))
    assert sweeper.sweep() == []
    assert 20 < (fresh(table.match).deadline - timezone.now()).total_seconds() < 30


def test_deleting_an_account_gives_the_opponent_the_match(member, rival):
    match = seated_table(member, rival).match
    member.delete()
    assert (fresh(match).winner, fresh(match).names[0]) == (1, "A former player")


def test_a_match_is_held_while_both_are_away(member, rival):
    table = seated_table(member, rival)
    LiveTable.objects.update(seen0=ago(200), seen1=ago(199))
    run_out_the_clock(table)
    assert sweeper.sweep() == []
    visit(table, member).hear({"beat": "1"})
    assert sweeper.sweep() == []
    LiveTable.objects.update(seen0=ago(700), seen1=ago(699))
    sweeper.sweep()
    assert fresh(table.match).winner == 1


def test_a_short_drop_by_the_player_who_stayed_does_not_restart_the_others_grace(member, rival):
    table = seated_table(member, rival)
    LiveTable.objects.update(seen0=ago(12), seen1=ago(50))
    visit(table, member).hear({"beat": "1"})
    assert ago(50) < LiveTable.objects.get().seen1 < ago(40)


def test_a_guest_who_signs_in_keeps_their_table(client, rival):
    client.post("/online/friend/")
    client.post("/accounts/login/", {"login": "malak", "password": PASSWORD})
    assert LiveTable.objects.get().player0 == rival


def test_the_first_heartbeat_after_a_ban_dismisses_the_socket(member, rival):
    table = seated_table(member, rival)
    beat = {"beat": "1", "calm": "yes", "page": table.match.code, "version": "0"}
    (host := visit(table, member)).hear(beat)
    Player.objects.update(is_active=False)
    assert not host.attendance.stamp_if_unchanged(table.match.code, "0")
    with pytest.raises(DismissedError):
        host.hear(beat)


def test_practising_again_or_quitting_keeps_the_place_in_the_queue(client, member):
    link = client.post("/online/quick/").url
    queued = {"queued_at": LiveTable.objects.get().code}
    client.post(f"{link}meanwhile/")
    again = client.post(f"{Match.objects.get().get_absolute_url()}restart/", queued, follow=True)
    assert "Still looking for an opponent" in again.text
    assert client.post(f"{again.context['match'].address}quit/", queued).url == link


def test_quitting_a_ranked_match_shows_its_result(client, member, rival):
    match = seated_table(member, rival).match
    assert "Rating \u2212" in client.post(f"{match.get_absolute_url()}quit/", follow=True).text


def test_a_dead_socket_closing_late_does_not_make_its_player_present(member, rival):
    table = actions.open_table(member, "private")
    host = visit(table, member)
    host.hear({"beat": "1"})
    host.depart()
    actions.join(table, rival)
    visit(table, rival).hear({"beat": "1"})
    assert not Match.objects.exists()


def test_a_player_paired_with_someone_who_has_gone_returns_to_the_queue(member, rival):
    table = LiveTable.objects.create(kind="quick", player0=rival, player1=member, seen0=ago(30))
    reply = visit(table, member).hear({"beat": "1"}).reply
    assert actions.waiting().get(player0=member).code in reply


def test_a_heartbeat_goes_unanswered_only_when_nothing_has_changed(member, rival):
    table = seated_table(member, rival, SLOW_SET)
    host, beat = visit(table, member), {"beat": "1", "calm": "yes", "page": table.match.code}
    assert host.hear(beat | {"version": "0"}).reply
    LiveTable.objects.update(seen0=ago(5))
    assert host.attendance.stamp_if_unchanged(table.match.code, "0")
    assert LiveTable.objects.get().seen0 > ago(5)
    matches.play(table.match, 0, 0, END)
    assert not host.attendance.stamp_if_unchanged(table.match.code, "0")
    assert 'data-to="1"' in host.hear(beat | {"version": "0"}).reply
    host.hear(beat | {"version": "1"})
    LiveTable.objects.update(seen1=ago(15))
    assert not host.attendance.stamp_if_unchanged(table.match.code, "1")
    assert "lost the connection" in host.hear(beat | {"version": "1"}).reply


def test_a_rematch_asked_for_on_a_socket_tells_everyone_without_a_heartbeat(member, rival):
    table = seated_table(member, rival)
    matches.resign(table.match, 0)
    asking = {"rematch": table.match.code}
    offer = visit(table, member).hear(asking)
    assert not offer.reply
    assert "You have asked for a rematch" in offer.news["html"][0]
    assert "revan wants a rematch" in offer.news["html"][1]
    assert Match.objects.count() == 1
    dealt = visit(table, rival).hear(asking).news
    assert all(f'data-follows="{table.match.code}"' in html for html in dealt["html"][:2])
    assert "data-dealt" in dealt["html"][2]
    assert dealt["page"] == LiveTable.objects.get(is_playing=True).match.code != table.match.code
    assert visit(table, member).hear(asking).news is None
