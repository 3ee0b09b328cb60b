"""The real languages, on a narrow phone."""

import pytest
from playwright.sync_api import expect

from accounts.models import Notice, Player
from campaign.quests import actions as quests
from campaign.quests.models import Quest
from game.challenges import actions as challenges
from game.models import DAY
from game.practice import actions as practice
from tests.support.browsing import PHONE, keep_picture, link, signed_in_page
from tests.support.content import add_puzzles
from tests.support.events import advanced, make_event, make_member_of
from tests.support.factories import make_member, play_badly
from tests.support.live import seated_table, slow_table

PAGES = """/ /campaigns/ /campaign/ /campaign/shop/ /campaign/map/ /highscore/ /quests/ /daily/
/medals/ /rewards/ /puzzles/ /puzzles/training/ /online/ /online/slow/ /online/offer/
/online/one-device/ /events/ /events/new/ /players/malak/ /inbox/ /learn/ /practice/ /manual/
/profile/ /accounts/ /campaigns/last-light/ /campaigns/last-light/map/"""
# Labels that stick out of their own box or off the screen, a page that scrolls sideways, a row of
# links that takes two lines, and words that are broken across lines.
OVERFLOWING = """() => {
  const labels = `.button, .tag, .site-bar nav, .tabs, .bar-link, .status, .total small, .price,
    th, dt, legend, h1:not(.table-title)`;
  const sticksOut = (part) =>
    part.scrollWidth > part.clientWidth + 1 && part.clientWidth > 1 && !part.matches(".inbox-link");
  const isOffScreen = (part) =>
    part.getBoundingClientRect().right > innerWidth + 1 && !part.closest(".bracket");
  const found = [...document.querySelectorAll(labels)]
    .filter((part) => sticksOut(part) || isOffScreen(part));
  if (document.documentElement.scrollWidth > innerWidth) found.push(document.head);
  const rows = (links) => new Set([...links].map((link) => link.offsetTop)).size;
  found.push(...[...document.querySelectorAll(".site-bar nav, .tabs")]
    .filter((row) => rows(row.children) > 1));
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), broken = [];
  for (let text; (text = texts.nextNode()); ) {
    if (text.parentElement.closest(".sr-only, code, .table-title")) continue;
    for (const { 0: word, index } of text.data.matchAll(/\\p{L}{4,}/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (range.getClientRects().length > 1) broken.push(word);
    }
  }
  return [...found.map((part) => part.textContent.trim().replace(/\\s+/g, " ")), ...broken];
}"""


@pytest.mark.parametrize("language", ["en", "de", "fr", "pl"])
def test_no_label_overflows_on_a_phone(new_page, language):
    add_puzzles(5)
    revan, malak = make_member_of("Organisers", "revan"), make_member("malak")
    lost = play_badly(practice.play_now(revan))
    own = [lost, practice.play_now(revan), slow_table(revan, malak), Quest.objects.first()]
    own += [seated_table(revan, make_member("carth"), clock=120), advanced(make_event(5)).event]
    own += [quests.start_attempt(revan, Quest.objects.get(slug="all-blue"))]
    own += [challenges.challenge(malak, revan, clock=DAY)]
    addresses = [*PAGES.split(), *(each.get_absolute_url() for each in own)]
    addresses += [f"/match/{lost.code}/{part}/" for part in ("review", "replay")]
    page, found = signed_in_page(new_page(viewport=PHONE, locale=language), revan), {}
    for number, address in enumerate(addresses):
        assert page.goto(address).status == 200, address
        page.evaluate("document.fonts.ready")
        Notice.objects.update(calls_until=None)  # once is enough: it lies over the page
        keep_picture(page, f"{language}-{number}")
        if labels := page.evaluate(OVERFLOWING):
            found[address] = labels
    assert not found, "\n".join(map(str, found.items()))


def test_the_switch_is_remembered_and_polish_alone_fetches_more_letters(new_page):
    page, fonts = new_page(viewport=PHONE, locale="de-CH"), set()
    page.on("request", lambda asked: asked.resource_type == "font" and fonts.add(asked.url))
    page.goto("/quests/")
    expect(page.locator(".site-bar nav a")).to_have_count(5)
    link(page, "Français").click()
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    page.evaluate("document.fonts.ready")
    assert len(fonts) == 1
    link(page, "Polski").click()
    assert page.url.endswith("/quests/")
    page.goto("/")
    expect(page.locator("html")).to_have_attribute("lang", "pl")
    page.evaluate("document.fonts.ready")
    assert (len(fonts), Player.objects.count()) == (2, 0)
