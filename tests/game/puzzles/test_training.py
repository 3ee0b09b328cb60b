"""A player's own mistakes, second tries, Beat my deal, and the side-deck panel."""

from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from game.bots import deck_strength
from game.bots.decks import DECKS, STARTER_DECK
from game.bots.players import bot_named
from game.dares.models import Dare, DareEntry
from game.deck_panel.models import NamedDeck
from game.engine.cards import write_cards
from game.engine.deal import Deal, Script
from game.engine.view import view_for
from game.models import Match
from game.puzzles import mistakes
from game.puzzles.models import Mistake
from game.puzzles.questions import good_moves
from game.review.analysis import accuracy_alone
from game.review.models import Review
from game.review.stored import analysis_of
from game.views.decks import Facing
from tests.support.factories import (
    end_match,
    make_match,
    make_member,
    make_quest,
    play_badly,
    play_out,
    play_quest,
)
from tests.support.live import signed_in

DEAL = Deal("training", (STARTER_DECK, STARTER_DECK))
DECK = write_cards(STARTER_DECK)


@pytest.fixture
def lost(client, member):
    match = play_badly(make_match(member, DEAL))
    client.get(f"{match.get_absolute_url()}review/")
    return match


def test_a_review_notes_each_error_once_and_the_profile_adds_them_up(client, lost):
    Review.objects.all().delete()
    analysis = analysis_of(lost)
    assert sorted(Mistake.objects.values_list("step", flat=True)) == sorted(
        error.step for error in analysis.errors(0)
    )
    shown = client.get("/profile/weaknesses/").context["weaknesses"]
    assert sum(each.overall for each in shown) == analysis.points_lost(0) > 0
    assert accuracy_alone(lost.game.steps, 0) == analysis.accuracy(0)


def test_a_mistake_comes_back_until_it_is_right_three_times_running(
    client, member, lost, monkeypatch
):
    Mistake.objects.exclude(pk=mistakes.next_due(member).pk).delete()
    mistake, now = Mistake.objects.get(), timezone.now()
    address = client.get("/puzzles/mistakes/").context["address"]
    right = good_moves(view_for(lost.game.steps[mistake.step - 1].state, 0))[0]
    assert signed_in(make_member("other")).get(address).status_code == 404
    rests = []
    for move in (right, "stand", right, right, right):
        monkeypatch.setattr(timezone, "now", lambda now=now: now)
        for _ in range(2):
            client.post(address, {"move": move})
        assert mistakes.next_due(member) is None
        due = Mistake.objects.get().due_at
        rests.append(due and due - now)
        now = due or now
    assert rests == [timedelta(1), timedelta(minutes=10), timedelta(1), timedelta(4), None]
    assert mistakes.summary(member).learned == 1


def test_a_puzzle_quest_makes_no_mistakes(client, member):
    analysis = analysis_of(play_quest(client, member, make_quest(), "end end"))
    assert analysis.errors(0)
    assert not Mistake.objects.exists()


def test_any_decision_is_explained_and_can_be_tried_again(client, member):
    match = play_out(make_match(member, DEAL))
    page = client.get(f"{match.get_absolute_url()}review/").context
    rows = page["errors"] + page["sound"]
    assert len(rows) == sum(d.seat == 0 for d in analysis_of(match).decisions) > 2
    replay = client.get(f"{match.get_absolute_url()}replay/").text
    for row in rows:
        explanation, then = row["explanation"], match.game.steps[row["decision"].step - 1].state
        assert sum(was_made for _, _, was_made in explanation.options) == 1
        assert explanation.try_address.replace("&", "&amp;") in replay
        client.post(explanation.try_address)
        now = Match.objects.latest("id").game.state
        assert (now.boards, now.sets_won) == (then.boards, then.sets_won)
    for step in ("0", "x", "99999"):
        assert client.post(f"{match.get_absolute_url()}try-again/?step={step}").status_code == 404


def test_a_friend_plays_the_same_deal_once_and_only_then_sees_both_results(client, member):
    sent = play_out(make_match(member, DEAL))
    assert "Beat my deal" in client.get(sent.get_absolute_url()).text
    link, again = (client.post(f"{sent.get_absolute_url()}send/").url for _ in range(2))
    assert link == again
    assert "your own deal" in client.post(link, follow=True).text
    friend = Client()
    for page in (friend.get(link), friend.post(link, follow=True), friend.get(link)):
        assert sent.code not in page.text
        assert "Accuracy" not in page.text
    tried = DareEntry.objects.get().match
    assert (tried.deal, tried.computer) == (sent.deal, sent.computer)
    assert friend.get(f"{tried.get_absolute_url()}coach/").status_code == 403
    play_badly(tried)
    assert friend.post(link).url == link
    for viewer in (client, friend):
        shown = [(r["has_won"], r["accuracy"]) for r in viewer.get(link).context["results"]]
        assert shown == [(m.winner == 0, analysis_of(m).accuracy(0)) for m in (sent, tried)]
    member.delete()
    assert [friend.get(at).status_code for at in (link, tried.get_absolute_url())] == [404, 200]


def test_only_ones_own_practice_or_quest_that_was_played_out_can_be_sent(client, author):
    quest, given_up = make_quest(shows_draws=True), make_match(author, DEAL)
    end_match(given_up, won=False)
    tested = play_quest(client, author, quest, "stand", play_test=True)
    for match in (given_up, tested, make_match(author, DEAL)):
        client.post(f"{match.get_absolute_url()}send/")
    won = play_quest(client, author, quest, "stand")
    assert Client().post(f"{won.get_absolute_url()}send/").status_code == 404
    assert not Dare.objects.exists()
    link = client.post(f"{won.get_absolute_url()}send/").url
    assert 'id="coming"' in Client().post(link, follow=True).text


def test_the_estimate_follows_the_deck_and_the_opponent(client, db):
    def percent(deck, opponent):
        asked = {"deck": write_cards(DECKS[deck]), "opponent": opponent, "opponent_deck": "2"}
        return client.get("/practice/strength/", asked).context["percent"]

    assert percent("starter", "master") < percent("3", "master") < percent("3", "beginner")
    assert abs(percent("2", "master") - 50) <= 2
    for deck in ("", "+1 +2", "nonsense"):
        assert "With ten cards" in client.get("/decks/strength/", {"deck": deck}).text


def test_a_tables_address_is_signed_and_holds_no_scripted_card(client, db):
    deal = DEAL._replace(script=Script((None, STARTER_DECK[:4]), draws=((7,),)))
    signed = Facing("Zev", "20", deal).address.partition("=")[2]
    assert Facing.read(signed) == Facing("Zev", "20", Deal("", ((), STARTER_DECK)))
    assert Facing.read(f"x{signed}") == Facing()
    page = client.get("/decks/strength/", {"facing": signed, "deck": DECK})
    assert page.context["percent"] == round(100 * deck_strength.chance(DEAL, bot_named("20")))


def test_decks_are_kept_by_name_replaced_and_forgotten(client, member):
    def keep(name, deck=DECK, **more):
        return client.post("/decks/", {"name": name, "deck": deck} | more).text

    assert "<i>" not in keep(" <i>  Mine ")
    assert "now has these cards" in keep("<i> Mine", write_cards(DECKS["3"]))
    for why, asked in {
        "a name": ("",),
        "ten cards": ("A", "+1"),
        "at most 24": ("x" * 25,),
    }.items():
        assert why in keep(*asked)
    assert "You can keep 12" in [keep(f"Deck {number}") for number in range(12)][-1]
    Client().post("/decks/", {"name": "Deck 1", "forget": "yes"})
    keep("Deck 0", forget="yes")
    assert NamedDeck.objects.count() == 11
    assert "Deck 1" not in Client().get("/decks/").text
