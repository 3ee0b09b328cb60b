"""Every page and update, in a made-up language: whatever is still in Latin letters is unmarked."""

import re
from datetime import timedelta

import pytest
from django.contrib.auth.models import Group
from playwright.sync_api import expect

from accounts.models import Notice, Player
from campaign.journey import actions as journey
from campaign.journey.models import Campaign, Storyline
from campaign.journey.play_tests import start_play_test
from campaign.journey.track import Track
from campaign.quests.models import Quest
from game import matches
from game.challenges import actions as challenges
from game.dares import actions as dares
from game.live.models import LiveTable
from game.models import DAY, Match
from game.practice import actions as practice
from pazaak_site.moderation import sanctions
from tests.support.browsing import keep_picture, make_move, match_at, settled, signed_in_page
from tests.support.content import add_puzzles
from tests.support.events import advanced, finish_the_event, make_event, make_member_of
from tests.support.factories import end_match, make_member, play_badly, play_out, sensible_move
from tests.support.live import ago, seated_table, slow_table
from tests.support.pseudo_language import disguised

SOON = {"timeout": 20_000}
# Reports each text that is ever on the page, shown or not, and what only a screen reader says.
WATCH = """
const told = new Set();
const ATTRIBUTES = ["aria-label", "title", "alt", "placeholder"];
function look(node) {
  if (node.nodeType === Node.TEXT_NODE) {
    if (!node.parentElement?.closest("script, code, .languages a")) tell(node.data);
  } else if (node.nodeType === Node.ELEMENT_NODE) {
    for (const name of ATTRIBUTES) tell(node.getAttribute(name));
    (node.content ?? node).childNodes?.forEach(look);
  }
}
function tell(text) {
  if (/[A-Za-z]{2}/.test(text ?? "") && !told.has(text)) console.debug(`latin:${text}`);
  told.add(text);
}
const watched = { subtree: true, childList: true, characterData: true };
new MutationObserver((changes) => changes.forEach(({ type, target, addedNodes }) => (
  type === "childList" ? addedNodes.forEach(look) : look(target)
))).observe(document, { ...watched, attributeFilter: ATTRIBUTES });
"""
# The site's name, addresses, hashes, and the names of files and fields in a user's own input.
NO_LANGUAGE = r"Pazaak|PAZAAK|http://\S+|\b[0-9a-f]{12,}\b|'[^' ]*'"


class Reader:
    """Opens browsers that ask for the made-up language, and gathers the English that they meet."""

    def __init__(self, new_page, language):
        self.new_page, self.language, self.texts = new_page, language, set()

    def page(self, player=None):
        page = self.new_page(locale=self.language)
        page.add_init_script(WATCH)
        page.on(
            "console", lambda line: line.text.startswith("latin:") and self.texts.add(line.text[6:])
        )
        return signed_in_page(page, player) if player else page

    @property
    def unmarked(self):
        names = sorted(Player.objects.values_list("username", flat=True), key=len, reverse=True)
        allowed = "|".join((NO_LANGUAGE, *map(re.escape, names)))
        return sorted(
            t.strip() for t in self.texts if re.search("[A-Za-z]{2}", re.sub(allowed, "", t))
        )


@pytest.fixture
def reader(pseudo_language, new_page):
    return Reader(new_page, pseudo_language)


def press(page, words):
    page.get_by_role("button", name=disguised(words), exact=True).first.click()


def visit(page, *addresses, status=200):
    for address in addresses:
        assert page.goto(address).status == status, address
        keep_picture(page, f"pseudo{address.replace('/', '-')[:30]}")


def test_the_check_finds_english(reader):
    page = reader.page()
    page.goto("/")
    assert not reader.unmarked, "\n".join(reader.unmarked)
    page.evaluate("document.body.append('Left in English'); document.body.title = 'This too'")
    page.goto("/learn/")
    assert reader.unmarked == ["Left in English", "This too"]


def test_the_story_with_its_twists_choices_and_prizes(reader):
    player, story = make_member("author", is_superuser=True), Storyline.objects.first()
    page, track, stages = reader.page(player), Track(story, True), story.stages.all()
    visit(page, "/campaigns/", *(Track(story).url("campaign_stage", stage) for stage in stages))
    for stage in stages.filter(slug__in=["the-collector-again", "the-audit"]):
        visit(page, start_play_test(player, story, stage))
        match = journey.start_match(player, 0, track=track)
        visit(page, match.get_absolute_url())
        end_match(match, won=True)
        visit(page, match.get_absolute_url(), track.url("campaign_stage_won", stage))
        visit(page, track.url(), track.url("shop"), track.url("campaign_map"))
        visit(page, track.url("campaign_stage", stage))
    assert not reader.unmarked, "\n".join(reader.unmarked)


def test_a_visitors_pages_and_their_refusals(reader):
    page = reader.page()
    visit(
        page,
        "/",
        "/manual/",
        "/learn/",
        "/campaign/map/",
        "/campaign/finishes/",
        "/quests/",
        "/medals/",
    )
    visit(page, "/profile/", "/accounts/", "/accounts/password/reset/")
    visit(page, "/nowhere/", "/jobs/gone/", status=404)
    visit(page, "/?%00", status=400)
    visit(page, "/online/?notice=closed", "/online/deck/", "/campaign/deck/", "/highscore/deck/")
    visit(page, *(quest.get_absolute_url() for quest in Quest.objects.all()[:5]), "/practice/")
    page.locator(".offer").first.click()
    press(page, "Clear")
    press(page, "Deal")
    for address in ("/campaign/", "/highscore/"):
        visit(page, address)
        page.locator("#stake").fill("1.5")
        press(page, "Deal")
    for address in ("/accounts/login/", "/accounts/signup/"):
        visit(page, address)
        page.locator("input[type=text]").fill("? ?")
        page.locator("input[type=password]").fill("123")
        page.keyboard.press("Enter")
        expect(page.locator(".errorlist").first).to_be_visible()
    visit(page, "/replay/")
    page.locator("#record").set_input_files({"name": "r", "mimeType": "text/plain", "buffer": b"{"})
    press(page, "Open it")
    expect(page.locator(".notice")).to_be_visible()
    assert not reader.unmarked, "\n".join(reader.unmarked)


def test_the_tables_of_the_solo_modes_and_their_results(reader):
    page = reader.page(member := make_member("revan", speed="instant"))
    visit(page, "/")
    press(page, "Play now")
    settled(page)
    page.keyboard.press("h")
    expect(page.locator(".advice")).to_be_visible()
    page.keyboard.press("Escape")
    page.keyboard.press("t")
    keep_picture(page, "pseudo-table")
    address = match_at(page).get_absolute_url()
    visit(page, "/", "/practice/", address)
    for _ in range(3):
        make_move(page, sensible_move(match_at(page)), keyboard=True)
    play_out(match_at(page))
    visit(page, address, f"{address}review/", f"{address}review/?seat=1", f"{address}replay/")
    visit(page, "/learn/")
    page.locator(".lesson").first.click()
    settled(page)
    page.keyboard.press("s")
    expect(page.locator("#toast")).not_to_be_empty()
    for start, words in (
        ("/daily/", "Take it on"),
        (Quest.objects.first().get_absolute_url(), "Start the quest"),
    ):
        visit(page, start)
        press(page, words)
        settled(page)
        play_out(match := match_at(page))
        visit(page, match.get_absolute_url(), start)
    visit(page, "/highscore/")
    press(page, "Deal")
    end_match(match := match_at(page), won=False)
    visit(page, match.get_absolute_url(), "/", "/highscore/")
    press(page, "Retire")
    press(page, "End the run")
    page.wait_for_url("**/runs/*/")
    end_match(journey.start_match(member, 10), won=False)
    visit(page, "/", "/campaign/", "/campaign/shop/")
    page.locator(".best-buy button").first.click()
    expect(page.locator(".notice")).to_be_visible()
    Campaign.objects.update(purse=10)
    end_match(match := journey.start_match(member, 10), won=True)
    visit(page, match.get_absolute_url(), "/campaign/victory/1/")
    Campaign.objects.update(credits=0)
    visit(page, "/campaign/")
    Campaign.objects.update(finished_at=match.started_at)
    visit(page, "/campaign/", "/medals/", "/accounts/", "/accounts/name/", "/accounts/delete/")
    visit(page, "/accounts/password/change/", "/accounts/logout/", "/profile/")
    expect(page.locator(".bars")).to_be_visible(**SOON)
    assert not reader.unmarked, "\n".join(reader.unmarked)


def test_two_people_at_one_table_each_read_their_own_language(reader, new_page):
    host, watcher = reader.page(make_member("revan", speed="instant")), reader.page()
    friend = new_page()
    visit(host, "/online/")
    press(host, "Open a table")
    host.wait_for_url("**/t/*/")
    visit(watcher, "/online/", host.url)
    friend.goto(host.url)
    friend.get_by_role("button", name="Join", exact=True).click()
    Player.objects.update(speed="instant")
    pair = (host, friend)
    for page in (*pair, watcher):
        expect(page.get_by_role("timer")).to_be_visible(**SOON)
    friend.keyboard.type("c1")
    expect(host.locator(".far .bubble")).to_have_text(disguised("Good luck!"))
    host.keyboard.type("c7")
    expect(friend.locator(".far .bubble")).to_have_text("Thanks!")
    for _ in range(4):
        match = LiveTable.objects.get().match
        settled(mover := pair[match.game.state.turn])
        make_move(mover, sensible_move(match), keyboard=True)
    settled(friend)
    assert re.search(r"You draw an? \d+, making", friend.locator("#log").inner_text())
    assert not re.search("[α-ω]", friend.locator("body").text_content())
    matches.resign(Match.objects.get(), 1)
    host.evaluate("document.dispatchEvent(new CustomEvent('table:stale'))")
    press(host, "Rematch")
    expect(friend.locator("#remark")).to_have_text("revan wants a rematch.", **SOON)
    friend.get_by_role("button", name="Accept the rematch").click()
    expect(host.locator("#result")).to_be_hidden(**SOON)
    friend.close()
    expect(host.locator("#remark")).not_to_be_empty(**SOON)
    visit(host, "/", "/online/")
    assert not reader.unmarked, "\n".join(reader.unmarked)


def test_puzzles_rewards_and_a_deal_to_beat(reader):
    add_puzzles()
    player = make_member("solver")
    match, page = play_badly(practice.play_now(player)), reader.page(player)
    visit(page, f"/match/{match.code}/review/", dares.make(match).get_absolute_url(), "/daily/")
    daily_puzzle = page.locator("#daily-puzzle a").get_attribute("href")
    for address in ("/puzzles/", "/puzzles/theme/tie/", "/puzzles/mistakes/", daily_puzzle):
        visit(page, address)
        page.keyboard.press("s")
        expect(page.locator("#verdict")).to_be_visible()
    visit(page, "/daily/", "/", "/puzzles/training/", "/profile/weaknesses/")
    visit(page, "/rewards/", "/suggestions/", "/quests/closing-time/")
    press(page, "Start the quest")
    page.wait_for_url("**/match/*/")
    settled(page)
    page.keyboard.press("h")
    expect(page.locator("#hints li")).to_be_visible()
    assert not reader.unmarked, "\n".join(reader.unmarked)


def test_events_and_moderation(reader):
    organiser = make_member_of("Organisers", "bastila")
    organiser.groups.add(Group.objects.get(name="Moderators"))
    names = {"name": disguised("Club night"), "filled_to": 5, "format": "both", "swiss_rounds": 1}
    finished, under_way = (make_event([organiser], **names) for _ in range(2))
    finish_the_event(finished)
    advanced(under_way)
    planned = make_event([organiser], **names, starts_at=ago(-600))
    Notice.objects.update(calls_until=None)
    page, malak = reader.page(organiser), make_member("malak")
    sanctions.impose(organiser, malak.pk, "mute", disguised("Why"), lasts=timedelta(1))
    for event in (finished, under_way, planned):
        visit(page, *(f"/events/{event.code}/{part}" for part in ("", "desk/")))
    visit(
        page, "/events/", "/inbox/", "/players/bastila/", "/players/malak/report/", "/moderation/"
    )
    visit(page, f"/moderation/players/{malak.pk}/", f"/events/{under_way.code}/table/")
    visit(reader.page(malak), "/inbox/")
    assert not reader.unmarked, "\n".join(reader.unmarked)


def test_profiles_challenges_slow_matches_and_one_device(reader):
    revan, malak = make_member("revan", speed="instant"), make_member("malak")
    play_out(seated_table(revan, malak).match)
    finished, table = play_out(slow_table(revan, malak).match), slow_table(revan, malak)
    offers = (
        challenges.challenge(malak, revan, clock=30),
        challenges.offer_to_anyone(malak, clock=DAY),
    )
    page = reader.page(revan)
    visit(page, "/", "/inbox/", "/online/", "/online/slow/", "/online/offer/", "/offline/")
    visit(page, "/players/", "/players/revan/", "/players/malak/", "/players/malak/challenge/")
    visit(page, *(each.get_absolute_url() for each in (*offers, finished, table)))
    expect(page.get_by_role("timer")).to_be_visible(**SOON)
    visit(page, "/online/one-device/")
    press(page, "Deal")
    press(page, "Show my hand")
    expect(page.locator("#curtain")).to_be_hidden()
    visit(page, "/online/one-device/")
    assert not reader.unmarked, "\n".join(reader.unmarked)
