"""Starting a match never throws away another without a question."""

from game.models import Match
from tests.support.factories import fresh, make_match, post_move
from tests.support.pages import form_on
from tests.support.positions import deal


def test_deal_asks_before_giving_up_a_practice_match(client, member):
    form = form_on(client.get("/practice/")) | {"csrfmiddlewaretoken": ""}
    first = client.post("/practice/", form).url
    assert client.post("/practice/", form).url == first
    post_move(client, left := Match.objects.get(), "end")
    assert first in client.get("/practice/").text
    for gives_up in ("", "an-older-one"):
        assert (
            "Give it up and deal" in client.post("/practice/", form | {"gives_up": gives_up}).text
        )
    assert not fresh(left).ending
    assert client.post("/practice/", form | {"gives_up": left.code}).url != first
    assert fresh(left).ending


def test_a_lesson_left_for_later_is_returned_to_and_another_leaves_it_alone(client, member):
    first = client.post("/learn/first-match/").url
    post_move(client, Match.objects.get(), "end")
    assert client.post("/learn/double/").url != first == client.post("/learn/first-match/").url
    assert not Match.objects.exclude(ending="").exists()


def test_a_restart_from_a_page_that_asked_nothing_keeps_a_lead_won_since(client, member):
    match = make_match(member, deal("10", "10 8!", draws="9"), allows_auto_stand=False)
    post_move(client, match, "stand")
    page = client.post(f"{match.get_absolute_url()}restart/", {"asked": "no"}, follow=True)
    assert "A set has ended since that page" in page.text
    assert not fresh(match).ending


def test_play_again_on_an_old_page_says_that_it_found_a_match_left_for_later(client, member):
    old = client.post("/play/").url
    client.post(f"{old}restart/")
    post_move(client, Match.objects.get(ending=""), "end")
    assert "You had left this match for later" in client.post(f"{old}restart/", follow=True).text
