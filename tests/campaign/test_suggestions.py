import json
from urllib.parse import urlencode

import pytest

from campaign.quests import from_position
from campaign.quests.models import Quest, Suggestion
from game.bots.classic import classic_move
from game.bots.simulation import movers_view
from game.engine.cards import in_order, parse_cards
from game.engine.deal import Deal
from game.engine.game import Game
from game.engine.rules import Rules
from game.engine.twists import NO_TWISTS, Twists
from game.table.positions import turn_positions
from tests.support.factories import make_member, make_opponent
from tests.support.live import signed_in
from tests.support.pages import form_on

DECK = parse_cards("+1 -2 ±3 ±4 D ±1T 1±2 2&4 3&6 -5")
POSITION = {"first_turn": "player", "player_board": "10 5", "player_hand": "-2", "draws": "7"}


@pytest.fixture(autouse=True)
def host(db):
    return make_opponent("host")


def address_for(position):
    text = position if isinstance(position, str) else json.dumps(position)
    return f"/suggestions/new/?{urlencode({'position': text})}"


def suggest(client, title="Tight spot", **more):
    return client.post(address_for(POSITION), {"title": title, "note": "Try it."} | more)


def as_seen_from(seat, state):
    order = (seat, 1 - seat)
    sides = [(state.boards[s], in_order(state.hands[s]), state.stood[s]) for s in order]
    return sides, [state.sets_won[s] for s in order], state.turn == seat, state.rules


@pytest.mark.parametrize(
    "twists",
    [NO_TWISTS, Twists(missing=(7, 8)), Twists(opening=(5, 0)), Twists(open_hands=(False, True))],
)
def test_a_quest_made_from_any_turn_begins_just_as_that_turn_did(twists):
    seen = 0
    for number in range(4):
        game = Game.start(Deal(f"seed{number}", (DECK, DECK), Rules(), twists=twists))
        while game.state.awaits_move:
            game = game.after(classic_move(movers_view(game)))
        for index, text in turn_positions(game.steps, number % 2, "Host").items():
            quest = from_position.as_quest(from_position.read_position(text))
            begun = Game.start(quest.setup.deal("new", (), quest.opponent.cards))
            drawn = next(s for s in begun.steps if type(s.event) is type(game.steps[index].event))
            assert as_seen_from(0, drawn.state) == as_seen_from(number % 2, game.steps[index].state)
            seen += 1
    assert seen > 60


def test_an_author_gets_a_draft_at_once_and_only_one(client, author):
    form = form_on(client.get(address_for(POSITION))) | {"keeps_draws": "on"}
    form = {name: value for name, value in form.items() if name not in ("title", "note")}
    first, second = suggest(client, **form), suggest(client, **form)
    quest = Quest.objects.get()
    assert first.url == second.url == f"/admin/campaign/quest/{quest.pk}/change/"
    assert (quest.status, quest.player_board, quest.draws) == ("draft", "10 5", "7")
    assert not Suggestion.objects.exists()


def test_a_members_suggestion_becomes_one_credited_draft(client, author):
    fan = signed_in(make_member("fan"))
    suggest(fan)
    suggest(fan)
    answer = f"/admin/campaign/suggestion/{Suggestion.objects.get().pk}/answer/"
    assert "/login/" in fan.post(answer, {"accept": "1"}).url
    client.post(answer, {"accept": "1"})
    client.post(answer, {"accept": "1"})
    assert "had already been accepted" in client.post(answer, follow=True).text
    quest = Quest.objects.get()
    assert (quest.status, quest.byline, quest.story, quest.draws) == ("draft", "fan", "Try it.", "")
    assert "Accepted" in fan.get("/suggestions/").text
    Quest.objects.update(status="published")
    assert 'href="/players/fan/">By fan<' in client.get(quest.get_absolute_url()).text
    Quest.objects.update(byline=author.username)
    assert '<p class="byline dim">By revan<' in client.get(quest.get_absolute_url()).text


def test_a_declined_suggestion_makes_no_quest(client, author):
    fan = signed_in(make_member("fan"))
    suggest(fan, "<i>Mine")
    idea = f"/admin/campaign/suggestion/{Suggestion.objects.get().pk}/"
    assert "<i>Mine" not in client.get(f"{idea}change/").text + client.get("/admin/").text
    client.post(f"{idea}answer/", {"decline": "1"})
    assert not Quest.objects.exists()
    assert "Declined" in fan.get("/suggestions/").text


def test_the_member_and_the_author_are_shown_the_position(client, author):
    fan = signed_in(make_member("fan"))
    suggest(fan)
    idea = f"/admin/campaign/suggestion/{Suggestion.objects.get().pk}/change/"
    for page in (fan.get(address_for(POSITION)), client.get(idea)):
        assert "Total: 15" in page.text


def test_a_guest_is_asked_to_sign_in(client):
    client.post("/play/")
    assert "/accounts/login/" in suggest(client).url


def test_the_eleventh_that_waits_is_refused_with_its_words_kept(client, member):
    pages = [suggest(client, f"Idea {number}") for number in range(11)]
    assert Suggestion.objects.count() == 10
    assert "10 suggestions waiting" in pages[-1].text
    assert "Idea 10" in pages[-1].text


@pytest.mark.parametrize(
    "position",
    [
        *("", "[]", "[" * 900, "x" * 2000, {"player_board": ["10"]}, {"player_sets": 10**30}),
        *({"player_board": "10 10 10"}, {"player_hand": "+9"}, {"draws": "\0"}, {"flip": 1}),
    ],
)
def test_a_position_that_cannot_be_is_refused(client, member, position):
    assert "could not be read" in client.get(address_for(position), follow=True).text
