"""Playing in a real browser."""

import os
import re
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import Page, expect

from accounts.models import Player
from game.engine.cards import in_order
from game.engine.moves import PLAYS
from game.models import Match
from tests.support.factories import PASSWORD, sensible_move
from tests.support.live import signed_in

PHONE, DESKTOP = {"width": 360, "height": 640}, {"width": 1280, "height": 800}
# The library's own call loads axe anew each time, and copies out every check that passed.
# Preloading serves no rule that is on, and adds styles that the site's policy refuses.
# A rule whose findings are always minor or moderate could fail nothing, so it is not run.
RUN_AXE = """async () => {
    const lesser = axe._audit.rules.filter((rule) => ["minor", "moderate"].includes(rule.impact));
    const rules = Object.fromEntries(lesser.map((rule) => [rule.id, { enabled: false }]));
    return (await axe.run({ resultTypes: ["violations"], preload: false, rules })).violations;
}"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def match_at(page):
    address = re.compile(r"/(match|t)/(\w+)")
    page.wait_for_url(address)
    kind, code = address.search(page.url).groups()
    return Match.objects.get(**{"code" if kind == "match" else "live_table__code": code})


def without_pauses(page):
    match_at(page)
    Player.objects.update(speed="instant")
    page.reload()


def settled(page):
    """Wait until the table shows the match as it is stored."""
    _wait_for_version(page, match_at(page).version)


def _wait_for_version(page, version):
    """Skips the pauses on the way, as Space does."""
    page.wait_for_load_state()
    page.evaluate(
        """async (version) => {
            for (let tries = 0; tries < 2000; tries++) {
                const shown = Number(document.getElementById("version").value);
                if (shown >= version && !document.querySelector("#table[data-busy]")) return;
                document.dispatchEvent(new CustomEvent("table:hurry"));
                await new Promise((resolve) => setTimeout(resolve, 10));
            }
            throw new Error(`The table never reached version ${version}.`);
        }""",
        version,
    )


def make_move(page, move, *, keyboard=False):
    match = match_at(page)
    state = match.game.state
    if move.card:
        dealt = in_order((*state.hands[state.turn], *state.spent[state.turn]))
        place = dealt.index(move.card) + state.spent[state.turn].count(move.card)
        keys = [str(place + 1), *[str(PLAYS[move.card].index(move) + 1)] * move.card.has_choice]
        targets = [page.locator(f"#hand-{place} > button")]
        targets += [page.locator(f'#hand-{place} [value="{move}"]')] * move.card.has_choice
    else:
        keys = ["s" if move.stands else "e"]
        targets = [button(page, "Stand" if move.stands else "End turn")]
    for key, target in zip(keys, targets, strict=True):
        page.keyboard.press(key) if keyboard else target.click()
    _wait_for_version(page, match.version + 1)


def play_to_the_end(page, *, keyboard=False):
    settled(page)
    while not (match := match_at(page)).ending:
        make_move(page, sensible_move(match), keyboard=keyboard)
    expect(page.locator("#result")).to_be_visible()
    return match


def sign_in(page, name, path="/accounts/login/"):
    page.goto(path)
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    button(page, "Sign in").click()
    page.wait_for_url(lambda url: "/login/" not in url)


def signed_in_page(page, player):
    """For a test that is not about signing in."""
    cookies = signed_in(player).cookies.items()
    page.context.add_cookies(
        [{"name": name, "value": each.value, "url": "http://127.0.0.1"} for name, each in cookies]
    )
    return page


def pick(page, field, tokens):
    picker = page.locator(f".field-{field} .picker")
    picker.get_by_text("Pick cards").click()
    for token in tokens.split():
        picker.locator(f'.offer[data-token="{token}"]').click()


def keep_picture(page_or_part, name):
    if folder := os.environ.get("PAZAAK_SCREENSHOTS"):
        whole = {"full_page": True} if isinstance(page_or_part, Page) else {}
        page_or_part.screenshot(path=Path(folder, f"{name}.png"), **whole)


def check_page(page, name):
    """No serious axe finding and no sideways scroll, on a phone and on a desktop."""
    if os.environ.get("PAZAAK_WITHOUT_AXE"):
        page.wait_for_load_state()
        return
    before = page.viewport_size
    page.evaluate(Axe().axe_script)
    for label, size in (("phone", PHONE), ("desktop", DESKTOP)):
        page.set_viewport_size(size)
        keep_picture(page, f"{name}-{label}")
        assert page.evaluate("document.documentElement.scrollWidth") <= size["width"], (name, label)
        findings = [
            (finding["id"], [node["html"][:160] for node in finding["nodes"]][:3])
            for finding in page.evaluate(RUN_AXE)
            if finding["impact"] in ("serious", "critical")
        ]
        assert not findings, (name, label, findings)
    page.set_viewport_size(before)
