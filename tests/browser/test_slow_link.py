"""Pressing twice through a link that takes 500 ms each way."""

import time

import pytest
from playwright.sync_api import expect

from accounts.models import Player
from campaign.journey import actions
from campaign.journey.models import Campaign
from campaign.quests.models import Medal
from game.live import actions as tables
from game.live.models import LiveTable
from tests.support.browsing import PHONE, button, match_at, settled, sign_in
from tests.support.factories import PASSWORD, end_match, make_member, make_quest
from tests.support.slow_link import SlowLink

SOON = {"timeout": 20_000}


@pytest.fixture
def link(server):
    """It is quick until the presses, so that getting to them takes no time."""
    with SlowLink(server.port, seconds=0) as slow:
        yield slow


@pytest.fixture
def open_page(new_page, link):
    def opened(*, guards=False, **options):
        """Without `guards`, the page lets a second press through, and the server must cope."""
        page = new_page(base_url=link.url, **options)
        if not guards:
            page.route("**/js/forms.js*", lambda route: route.abort())
        return page

    return opened


def press_twice(link, target, apart):
    link.seconds = 0.5
    with target.page.expect_event("framenavigated", **SOON):
        target.evaluate(
            "(it, apart) => { it.click(); setTimeout(() => it.click(), apart); }", apart
        )
    link.seconds = 0


@pytest.mark.parametrize("guards", [True, False])
def test_join(open_page, link, guards):
    address = tables.open_table(make_member("host"), "private").get_absolute_url()
    page = open_page(guards=guards)
    page.goto(address)
    press_twice(link, button(page, "Join"), 150)
    expect(button(page, "Leave the table")).to_be_visible(**SOON)
    expect(page.get_by_text("Someone else")).to_have_count(0)
    assert LiveTable.objects.get().player1 == Player.objects.get(is_guest=True)
    assert link.posts_to(f"{address}join/") == (1 if guards else 2)


def test_news_on_the_socket_does_not_cut_off_a_form_on_its_way(page):
    table, held = tables.open_table(make_member("host"), "private"), []
    page.route("**/join/", lambda route: held.append(route))
    with page.expect_websocket() as opened:
        page.goto(table.get_absolute_url())
    with opened.value.expect_event("framereceived", lambda text: "data-go" in text, **SOON):
        with page.expect_request("**/join/"):
            button(page, "Join").click(no_wait_after=True)
        tables.join(table, make_member("malak"), table.terms_mark)
    time.sleep(0.5)  # for the page to act on that order, if it is going to
    held.pop().continue_()
    expect(page.get_by_text("Someone else has taken that seat")).to_be_visible(**SOON)


@pytest.mark.parametrize("apart", [150, 1500])
def test_sign_up_as_a_guest_with_progress_and_change_password(open_page, link, apart):
    page = open_page()
    page.goto("/campaign/")
    button(page, "Deal").click()
    end_match(match_at(page), won=True)
    page.goto("/accounts/signup/")
    page.get_by_label("Username").fill("carth")
    page.get_by_label("Password").fill(PASSWORD)
    press_twice(link, button(page, "Sign up"), apart)
    expect(page.get_by_role("link", name="The Circuit, level 1")).to_be_visible(**SOON)
    assert Campaign.objects.get().player == Player.objects.get(username="carth")
    page.goto("/accounts/password/change/")
    for field, password in enumerate([PASSWORD, "another-one-9", "another-one-9"]):
        page.locator("[type=password]").nth(field).fill(password)
    press_twice(link, button(page, "Change Password"), apart)
    expect(page.get_by_text("You are signed in as carth")).to_be_visible(**SOON)
    assert link.posts_to("/accounts/signup/") == link.posts_to("/accounts/password/change/") == 2


def test_save_in_the_editor_and_retry_in_the_campaign(open_page, link):
    admin, page = make_member("boss", is_staff=True, is_superuser=True), open_page()
    quest = make_quest()
    sign_in(page, "boss", f"/admin/campaign/quest/{quest.pk}/change/")
    page.get_by_role("navigation", name="Steps").get_by_role("button", name="Medals").click()
    page.get_by_role("button", name="Add another Medal").click()
    page.locator("#medals-1").get_by_label("Title").fill("Second")
    press_twice(link, button(page, "Save the quest"), 300)
    expect(page.locator(".messagelist")).to_contain_text("changed successfully", **SOON)
    assert Medal.objects.filter(quest=quest).count() == 2
    end_match(actions.start_match(admin, 10), won=False)
    page.goto("/campaign/")
    button(page, "Retry the level").click()
    press_twice(link, button(page, "Retry"), 300)
    expect(page.locator(".notice")).to_have_class("notice success", **SOON)
    assert Campaign.objects.get().retries == 1


@pytest.mark.parametrize(("delay", "apart"), [(0, 250), (0.5, 250), (0.5, 1150)])
def test_a_double_tap_on_end_turn_at_instant_speed_is_one_move(open_page, link, delay, apart):
    page = open_page(guards=True, viewport=PHONE, has_touch=True)
    make_member("revan", speed="instant")
    sign_in(page, "revan")
    button(page, "Play now").click()
    settled(page)
    link.seconds = delay
    # Clicks from a script, like two taps on a phone, are not counted as a double click.
    button(page, "End turn").evaluate(
        """async (it, apart) => {
            it.click();
            await new Promise((resolve) => setTimeout(resolve, apart));
            it.click();
        }""",
        apart,
    )
    expect(page.locator("#version")).to_have_value("1", **SOON)
    assert link.posts_to(f"{match_at(page).get_absolute_url()}move/") == 1
