from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from accounts.models import Notice, Player
from accounts.players import delete_player
from game import matches
from game.decks import EQUAL_DECK
from game.errors import RefusedError
from game.events import entering, running, shown, tables
from game.events.models import Entry, Event, EventMatch, Pairing
from game.live import sweeper
from game.live.models import LastSweep, LiveTable, Standing
from game.models import Match
from tests.support.events import (
    advanced,
    finish_the_event,
    finish_the_round,
    make_event,
    skip_the_break,
    under_way,
)
from tests.support.factories import at_once, fresh, make_member, play_out
from tests.support.live import ago, signed_in

pytestmark = pytest.mark.django_db


def endings(field, number=1):
    return sorted(pairing.ending for pairing in field.round(number))


def stay_away(match, *seats):
    """Their time to come runs out, on a site that has been up all along."""
    stamps = {f"seen{seat}": ago(80) if seat in seats else timezone.now() for seat in (0, 1)}
    for seat in {0, 1} - set(seats):
        tables.note_arrival(match, seat)
    LiveTable.objects.filter(match=match).update(**stamps)
    LastSweep.objects.update_or_create(pk=1, defaults={"at": timezone.now()})
    sweeper.sweep()


def test_a_swiss_that_ends_in_a_knockout_runs_by_itself_to_a_podium():
    event = make_event(
        7, format="both", cut=4, equal_decks=True, clock=60, house_rules={"flip": "table"}
    )
    assert endings(advanced(event)) == ["", "", "", "bye"]
    match = under_way(event)[0]
    assert (match.clock, match.game.deal.decks[0], match.game.deal.rules.flip) == (
        60,
        EQUAL_DECK,
        "table",
    )
    for match in under_way(event):
        play_out(match)
    assert advanced(event).event.round == 1  # the break
    field = finish_the_event(event)
    assert [len(field.round(number)) for number in range(1, 6)] == [4, 4, 4, 2, 1]
    best = [line.player for line in field.standings[:4]]
    assert [each.result[:2] for each in field.round(4)] == [(best[0], best[3]), (best[1], best[2])]
    assert sorted(entry.place for entry in field.entries.values()) == [1, 2, 3, 3, 5, 6, 7]
    assert set(Notice.objects.values_list("kind", flat=True)) == {"event placed"}
    assert not Standing.objects.exists()
    for asked, title in (("1", "Round 1"), ("", "Round 3"), ("4", "Round 3")):
        assert f"<h2>{title}</h2>" in shown.page_context(field.event, None, asked)["lists"]
    champion = Entry.objects.get(place=1).player
    for address in ("/medals/", champion.profile_url):
        assert "Place 1 of 7" in signed_in(champion).get(address).text


def test_only_those_who_check_in_are_paired_and_the_rest_can_come_late():
    late = make_member("late")
    event = make_event([late], starts_at=ago(-3600))
    assert advanced(event).entry_of(late.pk).status == "expected"
    Event.objects.update(starts_at=ago(-600))
    advanced(event)
    assert "It is time to check in for Club night." in signed_in(late).get("/").text
    for number in range(4):
        entering.enter(event, make_member(f"punctual{number}"))
    assert advanced(event).event.round == 0
    Event.objects.update(starts_at=ago(1))
    assert endings(advanced(event)) == ["", ""]
    entering.enter(event, late)
    field = finish_the_round(event)
    assert any(field.entry_of(late.pk).pk in each.result for each in field.round(2))
    finish_the_round(event)
    with pytest.raises(RefusedError, match="too late"):
        entering.enter(event, make_member("later"))


def test_a_late_entry_takes_a_byes_seat_in_a_knockout():
    event = make_event(7, format="knockout")
    advanced(event)
    entering.enter(event, late := make_member("late"))
    assert (endings(advanced(event)), tables.match_of(event, late) is not None) == ([""] * 4, True)
    with pytest.raises(RefusedError, match="too late"):
        entering.enter(event, make_member("later"))


def test_too_few_players_are_waited_for_and_then_it_is_called_off():
    event = make_event(3)
    assert shown.awaited(advanced(event)) == "It begins as soon as 1 more player checks in."
    Event.objects.update(starts_at=ago(901))
    LastSweep.objects.update_or_create(pk=1, defaults={"at": ago(1000)})
    sweeper.sweep()
    assert advanced(event).event.status == "planned"  # the site had been down
    Event.objects.update(next_round_at=ago(1), held_until=ago(1))
    assert advanced(event).event.status == "cancelled"
    assert Notice.objects.filter(kind="event cancelled").count() == 3


def test_a_no_show_loses_the_whole_round_and_is_left_out_until_they_return():
    event = make_event(4, best_of=3)
    advanced(event)
    stay_away(match := under_way(event)[0], 1)
    field = advanced(event)
    assert (field.round(1)[0].ending, field.round(1)[0].winner.player) == ("no-show", match.player0)
    finish_the_round(event)
    assert endings(finish_the_round(event), 2) == ["", "bye"]
    assert "You missed your match" in signed_in(match.player1).get("/inbox/").text
    entering.enter(event, match.player1)
    finish_the_round(event)
    assert endings(finish_the_round(event), 3) == ["", ""]


def test_if_neither_comes_nobody_wins_and_the_knockout_goes_on():
    event = make_event(4, format="knockout")
    advanced(event)
    stay_away(under_way(event)[0], 0, 1)
    advanced(event)
    field = finish_the_round(event)
    assert (field.round(1)[0].ending, field.round(1)[0].winner) == ("no-show", None)
    assert (endings(field, 2), advanced(event).event.status) == (["bye"], "finished")
    assert Entry.objects.get(place=1) == field.round(1)[1].winner


def test_someone_who_came_and_lost_their_connection_loses_only_that_match():
    event = make_event(4, best_of=3)
    advanced(event)
    tables.note_arrival(match := under_way(event)[0], 1)
    stay_away(match, 1)
    pairing = advanced(event).round(1)[0]
    assert (pairing.ending, pairing.first_wins, pairing.second.status) == ("", 1, "in")


def test_best_of_three_deals_again_after_a_rest_until_someone_has_two():
    event = make_event(4, best_of=3, swiss_rounds=1)
    advanced(event)
    for loser, dealt in ((1, 2), (0, 2), (0, 0)):
        for match in under_way(event):
            matches.resign(match, loser)
        advanced(event)
        assert under_way(event) == []
        field = skip_the_break(event)
        assert len(under_way(event)) == dealt
    assert {(each.first_wins, each.second_wins) for each in field.pairings} == {(1, 2)}
    page = signed_in(match.player1).get(match.get_absolute_url(), follow=True).text
    assert "Matches in this round: 2–1." in page


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("how", ["withdraws", "is banned", "is deleted"])
def test_a_player_who_goes_gives_up_their_pairing(how):
    event = make_event(4, best_of=3)
    advanced(event)
    match = under_way(event)[0]
    if how == "withdraws":
        entering.withdraw(event, match.player0)
    elif how == "is banned":
        Player.objects.filter(pk=match.player0_id).update(is_active=False)
    else:
        delete_player(match.player0)
    assert advanced(event).round(1)[0].winner.player == match.player1
    assert fresh(match).winner == 1
    assert finish_the_event(event).event.status == "finished"
    assert signed_in(match.player1).get(event.get_absolute_url()).status_code == 200


def test_computer_players_fill_the_field_and_cannot_be_held_up(content, client):
    event = make_event(1, filled_to=6)
    field = advanced(event)
    (match,) = under_way(event)
    assert endings(field) == ["", "played", "played"]
    assert client.get(event.get_absolute_url()).text.count(">Computer<") == 10
    watched = client.get(f"/events/{event.code}/watch/{match.code}/").text
    assert ("Watching" in watched, 'id="hand-0"' in watched) == (True, False)
    Match.objects.update(deadline=ago(3000))
    LastSweep.objects.update_or_create(pk=1, defaults={"at": ago(3060)})
    advanced(event)
    assert fresh(match).ending == ""  # the site had been down
    Match.objects.update(deadline=ago(1))
    advanced(event)
    assert endings(advanced(event)) == ["no-show", "played", "played"]


def test_nothing_sent_to_an_onlooker_depends_on_a_hand(content, client):
    advanced(event := make_event(1, filled_to=4))
    (match,) = under_way(event)

    def sent(deck):
        Match.objects.update(deal=match.deal | {"decks": [[deck] * 10] * 2})
        matches.recent_games.forget(match.code)
        address = f"/events/{event.code}/watch/{match.code}/?version=-1"
        return client.get(address, headers={"HX-Request": "true"}).text

    Match.objects.update(moves="")
    assert sent("+1") == sent("±6") != ""


def test_one_visitor_alone_plays_a_knockout_of_eight(content, client):
    address = client.post("/events/knockout/").url
    assert client.post("/events/knockout/").url == address
    event = Event.objects.get()
    for title in ("Quarter-finals", "Semi-finals", "Final"):
        assert f"<h2>{title}</h2>" in client.get(address).text
        page = client.get(f"{address}table/", follow=True)
        (match,) = under_way(event)
        assert (page.request["PATH_INFO"], match.deadline) == (match.get_absolute_url(), None)
        matches.resign(match, 1)
    assert "You won the event!" in client.get(address).text
    assert len({entry.name for entry in event.entries.all()}) == 8
    assert "Against the computer" in client.get("/medals/").text
    assert event.code not in signed_in(make_member("other")).get("/events/").text
    again = client.post("/events/knockout/", follow=True)
    matches.resign(Match.objects.get(ending=""), 0)
    assert "You finished in place 5." in client.get(again.request["PATH_INFO"]).text


def test_a_weekly_event_keeps_its_hour_when_the_clocks_change(monkeypatch):
    friday = datetime(2027, 3, 26, 19, tzinfo=UTC)
    monkeypatch.setattr(timezone, "now", lambda: friday)
    event = make_event(4, is_weekly=True, zone="Europe/Berlin", best_of=3)
    finish_the_round(event)
    following = Event.objects.exclude(pk=event.pk).get()
    assert following.starts_at == friday + timedelta(weeks=1, hours=-1)
    assert (following.series, following.best_of, following.entries.count()) == (event.series, 3, 0)


@pytest.mark.django_db(transaction=True)
def test_several_processes_pair_each_round_once_and_deal_each_table_once():
    event = make_event(9, is_weekly=True)
    for number in (1, 2, 3):
        assert at_once(*[running.advance_all] * 3) == [None] * 3
        assert (Pairing.objects.count(), EventMatch.objects.count()) == (5 * number, 4 * number)
        ends = [lambda match=match: matches.resign(match, 0) for match in under_way(event)]
        assert at_once(running.advance_all, *ends) == [None] * 5
        running.advance_all()
        Event.objects.exclude(next_round_at=None).update(next_round_at=ago(1))
    assert (Match.objects.count(), Event.objects.count()) == (12, 2)
    assert sum(line.points for line in advanced(event).standings) == 15


def test_a_process_that_dies_while_dealing_leaves_the_rest_to_the_next(monkeypatch):
    event, start = make_event(8), matches.start
    monkeypatch.setattr(tables, "AT_A_TIME", 2)

    def die_at_the_third(terms):
        match = start(terms)
        if Match.objects.count() == 3:
            raise SystemExit
        return match

    with monkeypatch.context() as dying, pytest.raises(SystemExit):
        dying.setattr(matches, "start", die_at_the_third)
        running.advance(event)
    assert Match.objects.count() == 2
    assert (len(advanced(event).pairings), len(under_way(event)), Match.objects.count()) == (
        4,
        4,
        4,
    )


def test_an_event_whose_hour_came_while_the_site_was_down_waits_for_its_players():
    event = make_event(4, starts_at=ago(1000))
    LastSweep.objects.update_or_create(pk=1, defaults={"at": ago(1200)})
    assert advanced(event).event.status == "planned"
    assert 170 < shown.page_context(Event.objects.get(), None)["seconds_to_go"] <= 180
    Event.objects.update(held_until=ago(1))
    assert advanced(event).event.status == "running"


def test_whoever_never_came_has_no_place_and_the_last_player_waits_a_break_for_them():
    advanced(event := make_event(4))
    first, second = under_way(event)
    stay_away(first, 1)
    stay_away(second, 0, 1)
    assert advanced(event).event.status == "running"
    field = skip_the_break(event)
    assert field.event.status == "finished"
    assert {e.player: e.place for e in field.entries.values() if e.place} == {first.player0: 1}
    assert [row.place for row in shown.rows(field)] == [1, None, None, None]


def test_a_bye_that_a_late_entry_can_take_is_not_called_a_win():
    field = advanced(make_event(5, format="knockout"))
    assert "unless someone enters late" in shown.own_state(field, field.free_bye.first)


def test_a_no_show_is_not_said_to_have_lost_the_connection():
    advanced(event := make_event(4))
    stay_away(match := under_way(event)[0], 1)
    page = signed_in(match.player0).get(match.get_absolute_url(), follow=True).text
    assert f"{match.player1} was away from the table for too long." in page


def test_an_onlooker_reads_the_winners_sets_first(client):
    advanced(event := make_event(8))
    ended = [play_out(match) for match in under_way(event)]
    assert {match.winner for match in ended} == {0, 1}
    for match in ended:
        page = client.get(match.live_table.get_absolute_url()).text
        assert f"3 – {min(match.game.state.sets_won)}" in page
