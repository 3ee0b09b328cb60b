import pytest
from playwright.sync_api import expect

from accounts.models import Player
from game.engine.moves import END, parse_move
from game.models import Match
from tests.support.browsing import (
    PHONE,
    button,
    check_page,
    make_move,
    match_at,
    play_to_the_end,
    settled,
    sign_in,
    without_pauses,
)
from tests.support.factories import fresh, make_match, make_member
from tests.support.positions import deal


def play_now(page):
    page.goto("/")
    button(page, "Play now").click()
    settled(page)


@pytest.fixture
def seated(page):
    """A member at 23, with a choice of ways back."""
    position = deal(
        "7 4 3",
        "10 5 6 ±2=-2!",
        hand="+2 ±3 2&4 1±2",
        their_hand="+1 +1",
        draws="9 1 1 1 / 2 2 2 2",
        sets=(1, 1),
    )
    match = make_match(make_member("revan"), position, allows_auto_stand=False)
    sign_in(page, "revan")
    page.goto(match.get_absolute_url())
    return match


def test_a_whole_match_by_mouse(page):
    page.goto("/")
    check_page(page, "home")
    play_now(page)
    without_pauses(page)
    match = play_to_the_end(page)
    assert 3 in match.game.state.sets_won
    expect(page.locator("#headline")).to_contain_text("the match")
    check_page(page, "result")
    button(page, "See the boards").click()
    expect(page.locator("#headline")).to_be_hidden()
    check_page(page, "result-aside")
    page.keyboard.press("b")
    button(page, "Play again").click()
    page.wait_for_url(lambda url: match.code not in url)
    assert not match_at(page).ending


def test_a_whole_match_by_keyboard(page):
    page.goto("/")
    button(page, "Play now").focus()
    page.keyboard.press("Enter")
    without_pauses(page)
    match = play_to_the_end(page, keyboard=True)
    assert match.game.state.spent[0]
    expect(page.locator("#result > div")).to_be_focused()
    expect(page.get_by_role("log")).to_contain_text("the match")


@pytest.mark.parametrize("language", ["en", "pl"])  # Polish needs a second font
def test_the_first_card_arrives_within_100_kb(new_page, language):
    page, received = new_page(locale=language), []
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    network.on("Network.loadingFinished", lambda e: received.append(e["encodedDataLength"]))
    page.goto("/", wait_until="networkidle")
    page.locator("main button").first.click()
    expect(page.locator(".board .card").first).to_be_visible()
    page.wait_for_load_state("networkidle")
    print(f"transferred: {sum(received)} bytes")
    assert 30_000 < sum(received) <= 100_000


@pytest.mark.parametrize("size", [(360, 640), (390, 844), (768, 1024), (844, 390), (2560, 1440)])
def test_the_table_fits_with_targets_big_enough_to_touch(page, seated, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    for part in page.locator(".felt, .board li, .total, #say, button, a").all():
        if box := part.bounding_box():
            assert box["x"] >= 0 and box["x"] + box["width"] <= size[0]
            assert box["y"] >= 0 and box["y"] + box["height"] <= size[1]
    for target in page.locator("button:visible, a:visible").all():
        assert min(target.bounding_box()["width"], target.bounding_box()["height"]) >= 44


def test_a_choice_shows_each_total_and_the_buttons_never_move(new_page, page, seated):
    check_page(page, "table")
    page.set_viewport_size(PHONE)
    places = [button(page, name).bounding_box() for name in ("End turn", "Stand")]
    page.get_by_role("button", name="Play plus or minus 1 or 2").click()
    check_page(page, "chooser")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Play plus or minus 3").click()
    expect(button(page, "As +3, making 26")).to_be_visible()
    button(page, "As −3, making 20").click()
    expect(page.locator("#near-total b")).to_have_text("20")
    expect(page.locator("#hand-1 > button")).to_be_focused()
    assert places == [button(page, name).bounding_box() for name in ("End turn", "Stand")]


def test_a_finished_set_stays_with_its_reason_and_focus_survives(page, seated):
    make_move(page, parse_move("±3=-3"), keyboard=True)
    button(page, "Stand").focus()
    page.keyboard.press("Enter")
    expect(page.locator("#say")).to_have_text("You win the set, 20 to 19.")
    expect(page.locator(".near .board .card")).to_have_count(5)
    expect(button(page, "End turn")).to_be_disabled()
    settled(page)
    expect(page.locator("#set-number")).to_have_text("Set 4")
    expect(button(page, "Stand")).to_be_focused()
    expect(page.get_by_role("log")).to_contain_text("You stand on 20. You win the set")


def test_a_double_click_moves_once(page):
    play_now(page)
    without_pauses(page)
    button(page, "End turn").dblclick(delay=120)
    settled(page)
    assert match_at(page).version == 1


def words_on_the_table(page):
    """Read once the opponent has stopped speaking."""
    expect(page.locator("#quip")).to_be_empty(timeout=10_000)
    return page.locator("#table .felt, .hand").all_inner_texts()


def test_a_second_tab_is_brought_up_to_date_and_moves_nothing(page):
    play_now(page)
    other = page.context.new_page()
    other.goto(page.url)
    make_move(page, END)
    button(other, "Stand").click()
    expect(other.get_by_role("alert")).to_contain_text("already moved on")
    assert match_at(page).version == 1
    assert words_on_the_table(other) == words_on_the_table(page)


def test_a_failed_request_is_explained_and_a_restarted_server_resumes(page, server):
    play_now(page)
    make_move(page, END)
    table = words_on_the_table(page)
    server.kill()
    try:
        button(page, "End turn").click()
        expect(page.get_by_role("alert")).to_contain_text("could not be reached")
    finally:
        server.start()
    page.reload()
    assert words_on_the_table(page) == table
    make_move(page, END)
    page.go_back()
    page.go_forward()
    settled(page)
    assert match_at(page).version == 2


def test_keys_for_help_restart_and_quit(page, seated):
    page.keyboard.press("?")
    expect(page.get_by_role("dialog")).to_contain_text("Skip a pause")
    check_page(page, "keys")
    page.keyboard.press("Escape")
    page.keyboard.press("r")
    page.wait_for_url(lambda url: seated.code not in url)
    assert fresh(seated).ending
    settled(page)
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_contain_text("costs you nothing")
    page.keyboard.press("q")
    page.wait_for_url("**/", wait_until="load")
    expect(button(page, "Play now")).to_be_visible()
    assert not Match.objects.filter(ending="")


def test_sound_plays_until_muted_and_the_mute_is_remembered(page, seated):
    page.evaluate("""() => {
        window.notes = 0;
        const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function (at) { window.notes++; start.call(this, at); };
    }""")
    make_move(page, parse_move("2&4"))
    notes = page.evaluate("window.notes")
    with page.expect_response("**/preferences/"):
        page.keyboard.press("m")
    make_move(page, END)
    assert page.evaluate("window.notes") == notes > 0
    page.reload()
    expect(button(page, "Mute")).to_have_attribute("aria-pressed", "true")
    button(page, "Menu").click()
    check_page(page, "menu")
    assert not Player.objects.get().sound


def test_reduced_motion_stops_the_animations(page, seated):
    animation = "getComputedStyle(document.querySelector('.board .card')).animationName"
    page.emulate_media(reduced_motion="no-preference")
    assert page.evaluate(animation) == "deal"
    page.emulate_media(reduced_motion="reduce")
    assert page.evaluate(animation) == "none"
