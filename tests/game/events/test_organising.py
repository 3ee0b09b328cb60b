import csv
import io
from datetime import UTC, datetime, timedelta

import icalendar
import pytest
from django.utils import timezone

from accounts.models import Notice, Player
from game.errors import RefusedError
from game.events import entering, organising
from game.events.models import Entry, Event, EventAct
from game.profiles import history
from tests.support.events import (
    advanced,
    finish_the_event,
    finish_the_round,
    make_event,
    make_member_of,
    under_way,
)
from tests.support.factories import HTMX, fresh, make_member
from tests.support.live import ago, signed_in
from tests.support.pages import browser, form_on

SOON = (timezone.now() + timedelta(days=3)).date()


@pytest.fixture
def organiser(db):
    return signed_in(make_member_of("Organisers", "bastila"))


def act(client, event, what, **fields):
    return client.post(f"/events/{event.code}/desk/", {"act": what, **fields}, follow=True).text


def filled_in(client, address="/events/new/", **changes):
    fields = form_on(client.get(address)) | {"name": "Friday", "day": SOON, "time": "20:00"}
    return fields | {"zone": "Asia/Tokyo"} | changes


def test_one_form_makes_one_event_however_often_it_is_pressed(db):
    client = browser(make_member_of("Organisers", "bastila"))
    form = filled_in(client, format="both", best_of=3, starter="fixed", is_weekly="on")
    for _press in range(2):
        client.post("/events/new/", form)
    event = Event.objects.get()
    assert event.starts_at == datetime(SOON.year, SOON.month, SOON.day, 11, tzinfo=UTC)
    assert (event.format, event.best_of, event.rules.starter, event.equal_decks) == (
        "both",
        3,
        "fixed",
        True,
    )
    (entry,) = icalendar.Calendar.from_ical(
        client.get(f"/events/{event.code}/calendar.ics").content
    ).events
    assert (entry.start, entry["rrule"]["freq"], entry["summary"]) == (
        event.starts_at,
        ["WEEKLY"],
        "Friday",
    )
    assert client.get(entry["url"]).url == event.get_absolute_url()


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"day": "0001-01-01"}, "has passed"),
        ({"day": "9999-12-31"}, "within the next year"),
        ({"zone": "../../etc/passwd"}, "valid choice"),
        ({"most_players": 3}, "greater than or equal to 4"),
        ({"most_players": 8, "filled_to": 9}, "more than the event"),
        ({"name": " "}, "required"),
    ],
)
def test_a_form_that_cannot_be_an_event_says_why(organiser, change, why):
    page = organiser.post("/events/new/", filled_in(organiser, **change))
    assert (why in page.text, Event.objects.count()) == (True, 0)


def test_only_organisers_make_or_run_events_and_they_get_no_admin(organiser):
    event = make_event(4)
    player = signed_in(event.entries.first().player)
    for address in ("/events/new/", f"/events/{event.code}/desk/", f"/events/{event.code}/change/"):
        refused = player.post(address, {"act": "cancel"})
        assert (refused.status_code, "Only organisers" in refused.text) == (403, True)
    assert organiser.get("/admin/").status_code != 200


def test_who_may_find_and_enter_an_event(organiser, client):
    event = make_event(3, is_listed=False, most_players=4, starts_at=ago(-60))
    address, revan = event.get_absolute_url(), signed_in(make_member("revan"))
    assert [event.code in each.get("/events/").text for each in (revan, organiser)] == [False, True]
    assert "This event is for members." in client.post(f"{address}enter/", follow=True).text
    assert not Player.objects.filter(is_guest=True).exists()
    Event.objects.update(allows_guests=True)
    for _press in range(2):
        assert "You are checked in." in client.post(f"{address}enter/", follow=True).text
    assert "This event is full." in revan.post(f"{address}enter/", follow=True).text
    client.post(f"{address}withdraw/")
    revan.post(f"{address}enter/")
    assert (event.code in revan.get("/events/").text, event.entries.count()) == (True, 4)


def test_a_page_is_sent_again_only_once_something_has_changed(db, client):
    event = make_event(4)
    asked = (
        f"{event.get_absolute_url()}?shown={client.get(event.get_absolute_url()).context['mark']}"
    )
    assert client.get(asked, headers=HTMX).status_code == 204
    advanced(event)
    assert "Waiting for 2 tables to finish." in client.get(asked, headers=HTMX).text


def test_moving_an_event_undoes_check_in_and_an_old_form_is_refused_once(organiser):
    event = make_event(2, starts_at=ago(-60))
    address = f"/events/{event.code}/change/"
    first, second = filled_in(organiser, address), filled_in(organiser, address, name="Other")
    organiser.post(address, first)
    assert set(event.entries.values_list("status", flat=True)) == {"expected"}
    refused = organiser.post(address, second)
    assert ("just changed" in refused.text, Event.objects.get().name) == (True, "Friday")
    organiser.post(address, form_on(refused))
    assert Event.objects.get().name == "Other"


def test_a_pause_lets_matches_finish_and_deals_no_more(organiser):
    event = make_event(4, starts_at=ago(-60))
    act(organiser, event, "start")
    advanced(event)
    for _press in range(2):
        act(organiser, event, "pause")
    field = finish_the_round(event)
    assert (field.event.round, field.open_pairings, EventAct.objects.count()) == (1, [], 2)
    act(organiser, event, "resume")
    assert finish_the_round(event).event.round == 2


def test_a_removed_player_is_out_for_good_on_the_record(organiser, client):
    event = make_event(4)
    entry = advanced(event).round(1)[0].first
    match = under_way(event)[0]
    act(organiser, event, "remove", entry=entry.pk, reason="<b>Rude</b>")
    advanced(event)
    assert (fresh(match).ending, fresh(match).winner) == ("stopped", 1)
    assert (
        f"bastila removed {entry.name}. <q>&lt;b&gt;Rude"
        in client.get(event.get_absolute_url()).text
    )
    own = signed_in(entry.player)
    own.post(f"/events/{event.code}/withdraw/")
    assert "has removed you" in own.post(f"/events/{event.code}/enter/", follow=True).text
    assert finish_the_event(event).entries[entry.pk].place is None


def test_a_corrected_result_moves_the_trophy_but_not_a_bracket_built_on_it(organiser):
    field = finish_the_event(event := make_event(4, format="knockout"))
    semi, final = field.round(1)[0], field.round(2)[0]
    assert "no longer" in act(organiser, event, "correct", pairing=semi.pk, entry=semi.second_id)
    change = {"pairing": final.pk, "entry": final.second_id}
    assert "just changed" in act(organiser, event, "correct", **change, shown="-None")
    outsider = semi.second_id
    assert "one of the two" in act(organiser, event, "correct", pairing=final.pk, entry=outsider)
    for _press in range(2):
        page = act(organiser, event, "correct", **change, shown=final.result_mark)
    assert page.count(f"bastila set the result of {final} in round 2: {final.second} wins.") == 1
    assert Entry.objects.get(place=1) == final.second


def test_calling_it_off_stops_its_matches_and_keeps_the_series(organiser):
    advanced(event := make_event(4, is_weekly=True))
    act(organiser, event, "cancel")
    advanced(event)
    assert (under_way(event), Event.objects.filter(status="planned").count()) == ([], 1)
    assert "This event is over." in act(organiser, event, "pause")


def test_a_name_stays_text_in_the_results(db, client):
    names = ["=1+1", "007", "1-2", "TRUE", "Mar-1", "@me", "Marek", 'Zoë,"x"']
    event = make_event([make_member(name) for name in names])
    finish_the_event(event)
    text = client.get(f"/events/{event.code}/results.csv").content.decode("utf-8-sig")
    headings, *rows = csv.reader(io.StringIO(text))
    written = {f"'{name}" for name in names[:6]} | set(names[6:])
    assert {row[1] for row in rows} == {row[6] for row in rows} == written
    assert [row[0] for row in rows] == list("12345678")
    assert [int(row[3]) for row in rows] == [sum(map(int, row[7::2])) for row in rows]
    assert len(headings) == 12


def test_an_event_by_link_is_not_given_away_by_its_trophy(db, client):
    event = make_event(4, is_listed=False, name="Secret")
    finish_the_event(event)
    page = client.get(Entry.objects.get(place=1).player.profile_url).text
    assert ("A private event" in page, event.code in page, "Secret" in page) == (True, False, False)


def test_an_absent_player_who_is_given_the_result_plays_on(organiser):
    pairing = advanced(event := make_event(4)).round(1)[0]
    Entry.objects.filter(pk=pairing.first_id).update(status="absent")
    shown = pairing.result_mark
    organising.correct(
        event, Player.objects.get(username="bastila"), pairing.pk, pairing.first_id, shown, ""
    )
    assert Entry.objects.get(pk=pairing.first_id).status == "in"


def test_someone_who_is_let_back_in_can_check_in_unless_their_place_has_gone(organiser):
    event = make_event(4, most_players=4, is_paused=True)
    entry, bastila = event.entries.first(), Player.objects.get(username="bastila")
    organising.remove(event, bastila, entry.pk, "")
    entering.enter(event, late := make_member("late"))
    with pytest.raises(RefusedError, match="full"):
        organising.readmit(event, bastila, entry.pk)
    entering.withdraw(event, late)
    organising.readmit(event, bastila, entry.pk)
    assert (
        event.entries.get(pk=entry.pk).status,
        Notice.objects.filter(player=entry.player).count(),
    ) == (
        "expected",
        0,
    )


def test_a_match_that_was_called_off_is_nobodys_win(organiser):
    advanced(event := make_event(4))
    match = under_way(event)[0]
    organising.cancel(event, Player.objects.get(username="bastila"), "")
    advanced(event)
    assert history.record_against(*match.players) == (0, 0)
    for player in match.players:
        for address in ("/profile/", f"/match/{match.code}/"):
            page = signed_in(player).get(address, follow=True).text
            assert "No result" in page


def test_a_guest_who_is_about_to_sign_in_is_told_of_the_event_that_stays_behind(client, db):
    event = make_event(allows_guests=True, is_paused=True)
    client.post(f"/events/{event.code}/enter/")
    page = client.get("/accounts/login/").text
    assert f'will not take over these: <a href="/events/{event.code}/">Club night' in page
