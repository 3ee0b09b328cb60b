from django.contrib.auth.models import Group
from playwright.sync_api import expect

from tests.support.browsing import (
    DESKTOP,
    PHONE,
    button,
    check_page,
    keep_picture,
    link,
    match_at,
    pick,
    play_to_the_end,
    sign_in,
    without_pauses,
)
from tests.support.factories import end_match, make_member


def begin_stage(page, title, opponent):
    page.get_by_label("Title:").press_sequentially(title)
    page.get_by_label("Opponent:", exact=True).select_option(label=opponent)


def say(page, scene, who, words):
    lines = page.locator(f".field-{scene}")
    lines.get_by_role("button", name="Add a line").click()
    lines.get_by_label("Speaker").last.select_option(label=who)
    lines.get_by_label("What is said").last.fill(words)


def write_the_guides_campaign(page):
    """These are the steps of docs/writing-campaigns.md."""
    page.get_by_label("Title:").press_sequentially("Night Shift")
    page.get_by_label("About").fill("Win your way off the docks before dawn.")
    page.get_by_label("Epilogue").fill("The sun comes up, and you are not there to see it.")
    page.get_by_label("Frontier").check()
    button(page, "Save and add a stage").click()

    begin_stage(page, "The Gate", "Niklos")
    page.get_by_label("Purse:").fill("40")
    page.get_by_label("Cards:", exact=True).fill("±3")
    say(page, "before", "The narrator", "The gate is shut.")
    say(page, "before", "Niklos", "Nobody leaves with money in their pocket.")
    page.locator("summary", has_text="Medals").click()
    page.get_by_label("Bronze medal's title").fill("Steady")
    page.locator(".stage-medal").first.get_by_role("button", name="Add a condition").click()
    page.get_by_label("Condition", exact=True).select_option("never_bust")
    keep_picture(page, "stage-editor")
    button(page, "Save and add the next").click()

    begin_stage(page, "The Freighter", "Gelrood")
    page.get_by_label("Win one match").check()
    page.locator("summary", has_text="Twists").click()
    page.get_by_label("The opponent's hand is face up").check()
    button(page, "Save and add the next").click()

    begin_stage(page, "The Shuttle", "Mission Vao")
    page.get_by_label("A choice").check()
    page.get_by_label("Win one match").check()
    page.locator("summary", has_text="Twists").click()
    pick(page, "missing", "9 10")
    keep_picture(page, "stage-twists")
    page.set_viewport_size(PHONE)
    page.locator("summary", has_text="Medals").click()
    page.locator(".stage-medal").first.get_by_role("button", name="Add a condition").click()
    box = page.locator(".condition select").first.bounding_box()
    assert box["x"] + box["width"] <= PHONE["width"]
    keep_picture(page, "stage-editor-phone")
    button(page, "Remove").click()
    page.set_viewport_size(DESKTOP)
    button(page, "Save the stage").click()


def win(page):
    button(page, "Deal").click()
    end_match(match_at(page), won=True)
    page.reload()
    link(page, "Continue").click()


def test_an_author_publishes_a_branching_campaign_and_a_guest_plays_both_routes(new_page):
    author, guest = new_page(), new_page(viewport=PHONE)
    make_member("author").groups.add(Group.objects.get(name="Authors"))
    sign_in(author, "author", "/admin/campaign/storyline/add/")
    write_the_guides_campaign(author)
    expect(author.locator("#stages")).to_contain_text("The Freighter or The Shuttle")
    expect(author.frame_locator(".map-preview").locator(".spot")).to_have_count(3)
    keep_picture(author, "campaign-editor")
    button(author, "Play-test from The Shuttle").click()
    expect(author.locator("#credits")).to_have_text("240")
    link(author, "Back to the editor").click()
    guest.goto("/campaigns/")
    expect(guest.get_by_text("Night Shift")).to_have_count(0)
    button(author, "Check this campaign").click()
    expect(author.get_by_text("Every stage can be reached and passed")).to_be_visible(
        timeout=90_000
    )
    keep_picture(author, "campaign-check")
    button(author, "Publish").click()

    guest.reload()
    check_page(guest, "campaigns")
    link(guest, "Begin Night Shift").click()
    expect(guest.get_by_text("Nobody leaves")).to_be_hidden()
    button(guest, "Next").click()
    expect(guest.get_by_text("Nobody leaves")).to_be_visible()
    check_page(guest, "scene")
    button(guest, "Skip").click()
    guest.get_by_text("Read the scene").click()
    expect(guest.get_by_text("The gate is shut")).to_be_visible()
    for name, twist in (("Gelrood", "hand is face up"), ("Mission Vao", "no 9 or 10")):
        win(guest)
        guest.locator(".triumph .primary").click()
        if name == "Gelrood":
            check_page(guest, "fork")
        button(guest, f"Go to {name}").click()
        button(guest, "Deal").click()
        expect(guest.locator("#twist")).to_contain_text(twist)
        without_pauses(guest)
        while play_to_the_end(guest, keyboard=True).winner:
            with guest.expect_navigation():
                button(guest, "Try again").click()
        link(guest, "Continue").click()
        link(guest, "Onward").click()
        expect(guest.get_by_text("The sun comes up")).to_be_visible()
        link(guest, "Map").click()
        expect(guest.locator(".spot.missed")).not_to_contain_text(name)
        expect(guest.locator("#medals")).to_have_text("1/1")
        link(guest, "Table").click()
        button(guest, "Start again").click()
        button(guest, "Start a new campaign").click()
    author.get_by_role("link", name="Night Shift").last.click()
    expect(author.locator("#stages tbody tr").last).to_contain_text(
        "The end 1 1 0", use_inner_text=True
    )
