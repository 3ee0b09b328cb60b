"""An evening as docs/club-night.md describes it, and the club's own pages."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from django.utils import timezone
from playwright.sync_api import expect

from accounts.models import Player
from game.events.models import Entry, Event, Pairing
from game.live.models import LiveTable
from pazaak_site.club.models import Club
from tests.support.browsing import (
    PHONE,
    button,
    check_page,
    keep_picture,
    link,
    make_move,
    match_at,
    settled,
    signed_in_page,
)
from tests.support.events import make_member_of, under_way
from tests.support.factories import end_match, fresh, make_member, play_out, sensible_move
from tests.support.live import ago
from tests.support.services import wait_until

SOON = {"timeout": 20_000}
NAMES = ("revan", "malak", "carth", "mission", "jolee")


def make_the_event(page):
    """Returns its link."""
    page.goto("/online/")
    link(page, "Events").first.click()
    link(page, "Make an event").click()
    expect(page.get_by_label("Time zone")).to_have_value("Europe/Warsaw")
    soon = datetime.now(ZoneInfo("Europe/Warsaw")) + timedelta(minutes=10)
    page.get_by_label("Name").fill("Friday Pazaak")
    page.get_by_label("Day", exact=True).fill(f"{soon:%Y-%m-%d}")
    page.get_by_label("Time", exact=True).fill(f"{soon:%H:%M}")
    page.get_by_label("Swiss rounds").fill("3")
    page.get_by_label("Time for a turn").select_option("120")
    check_page(page, "event-form")
    button(page, "Make the event").click()
    expect(page.locator(".event-now h2")).to_contain_text(f"{soon:%H:%M}")
    return page.get_by_label("Link to this event").input_value()


def play_the_round(event, number, pages, absent):
    wait_until(lambda: Event.objects.get().round == number, "The round")
    wait_until(lambda: len(under_way(event)) == 2, "The deal")
    for match in under_way(event):
        seated = [pages.get(player.username) for player in match.players]
        for page in filter(None, seated):  # nobody has pressed anything to get here
            page.wait_for_url(f"**{match.live_table.get_absolute_url()}", **SOON)
        if None in seated:
            expect(seated[seated[0] is None].locator("#remark")).to_contain_text(absent, **SOON)
            LiveTable.objects.filter(match=match).update(**{f"seen{seated.index(None)}": ago(61)})
            wait_until(lambda match=match: fresh(match).ending, "The no-show")
            continue
        expect((mover := seated[match.game.state.turn]).get_by_role("timer")).to_be_visible(**SOON)
        settled(mover)
        make_move(mover, sensible_move(match), keyboard=True)
        yield
        play_out(fresh(match))


def test_a_whole_five_player_swiss_with_a_no_show(new_page):
    organiser = new_page(timezone_id="Europe/Warsaw", locale="en-GB")
    address = make_the_event(signed_in_page(organiser, make_member_of("Organisers", "bastila")))
    pages = {
        name: signed_in_page(new_page(viewport=PHONE), make_member(name, speed="instant"))
        for name in NAMES
    }
    for page in pages.values():
        page.goto(address)
        button(page, "Enter and check in").click()
        expect(page.get_by_text("You are checked in.")).to_be_visible()
    check_page(page, "event-planned")
    pages.pop("jolee").close()
    link(organiser, "Projector view").click()
    check_page(organiser, "event-screen-planned")
    Event.objects.update(starts_at=timezone.now())
    event = Event.objects.get()
    for number in (1, 2, 3):
        for _ in play_the_round(event, number, pages, "jolee"):
            expect(organiser.get_by_role("heading", name=f"Round {number} of 3")).to_be_visible(
                **SOON
            )
            keep_picture(organiser, "event-screen-round")
        if number == 3:
            break
        expect(organiser.get_by_text("The next round begins in")).to_be_visible(**SOON)
        if number == 1:
            pages["revan"].goto(address)
            expect(pages["revan"].locator("tr.own")).to_contain_text("revan")
            check_page(pages["revan"], "event-between-rounds")
        Event.objects.update(next_round_at=timezone.now())
    expect(organiser.locator(".podium li")).to_have_count(3, **SOON)
    check_page(organiser, "event-screen-podium")
    assert Pairing.objects.filter(ending="no-show").count() == 1
    assert Entry.objects.get(player__username="jolee").status == "absent"
    winner = pages[Entry.objects.get(place=1).player.username]
    winner.goto(address)
    expect(winner.get_by_text("You won the event!")).to_be_visible()
    check_page(winner, "event-finished")
    with winner.expect_download() as download:
        link(winner, "Results as CSV").click()
    assert download.value.path().read_text().count("\n") == 6
    organiser.goto(address)
    link(organiser, "Organiser's desk").click()
    organiser.locator("summary").first.click()
    organiser.get_by_label("Neither").first.check()
    check_page(organiser, "event-desk")
    button(organiser, "Set the result").click()
    expect(organiser.get_by_text("in round 3: neither wins.")).to_be_visible()


def test_one_person_alone_wins_a_knockout_of_eight(new_page):
    page = new_page(viewport=PHONE)
    page.goto("/events/")
    check_page(page, "events")
    button(page, "Play it now").click()
    for number in range(3):
        if number == 1:
            check_page(page, "bracket")
        link(page, "Go to your table").click()
        end_match(match_at(page), won=True)
        page.reload()
        link(page, "Back to the event").click()
    expect(page.get_by_text("You won the event!")).to_be_visible()
    check_page(page, "bracket-won")
    page.goto("/medals/")
    expect(page.get_by_text("Place 1 of 8")).to_be_visible()


def test_a_club_sets_itself_up_and_a_moderator_answers_a_report(new_page):
    admin = signed_in_page(new_page(), make_member("keeper", is_staff=True, is_superuser=True))
    admin.goto("/admin/")
    admin.get_by_role("link", name="Set up the club").click()
    admin.get_by_label("Name:").fill("Javyar's Cantina Regulars")
    admin.get_by_label("Upload a logo").set_input_files("static/art/app-192.png")
    admin.get_by_label("Welcome").fill("We play every Friday at eight. New faces are welcome.")
    admin.get_by_label("Announcement").fill("The winter cup is on the 9th.")
    admin.get_by_label("Link to the club's chat").fill("https://chat.example.org/")
    admin.get_by_label("Rules").fill("Be kind.")
    keep_picture(admin, "admin-club")
    button(admin, "Save").click()
    malak, player = make_member("malak"), signed_in_page(new_page(), make_member("revan"))
    player.goto("/")
    expect(player).to_have_title(f"The cantina card game · {Club.current().name}")
    check_page(player, "club-home")
    player.goto("/players/malak/")
    link(player, "Report").click()
    player.get_by_label("How they behave").check()
    player.get_by_label("What should the moderators know?").fill("Challenges me all evening.")
    check_page(player, "report")
    button(player, "Send the report").click()
    moderator = signed_in_page(new_page(), make_member_of("Moderators", "vrook"))
    moderator.goto("/accounts/")
    check_page(moderator, "settings")
    link(moderator, "Reports and the log").click()
    link(moderator, "Look").click()
    moderator.get_by_label("Mute").check()
    moderator.get_by_label("Reason").fill("Take no for an answer.")
    check_page(moderator, "moderation-case")
    button(moderator, "Do it").click()
    check_page(moderator, "moderation")
    signed_in_page(player, malak).goto("/learn/")
    expect(player.locator(".alert")).to_contain_text("Take no for an answer.")
    button(moderator, "Undo").click()
    expect(moderator.get_by_text("Undone by vrook")).to_be_visible()
    assert not Player.objects.get(pk=malak.pk).is_muted
