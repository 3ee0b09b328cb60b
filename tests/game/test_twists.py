import json
from collections import Counter

import pytest

from game.bots.deck_odds import deck_odds
from game.bots.decks import DECKS
from game.bots.players import bot_named
from game.bots.simulation import play_all
from game.engine.autostand import should_auto_stand
from game.engine.cards import CARDS, parse_cards, without
from game.engine.deal import Deal, Script
from game.engine.errors import MalformedError, PazaakError
from game.engine.game import Game
from game.engine.position import Position
from game.engine.record import parse_deal, parse_record, write_deal, write_record
from game.engine.replay import replay
from game.engine.rules import Rules
from game.engine.state import Drew, SetBegan
from game.engine.twists import Twists
from game.engine.view import view_for
from game.tools.verify import verify
from game.words.teller import Teller
from game.words.twists import twist_line
from tests.support.factories import make_match, play_out

PLAIN = Deal("5eed", (DECKS["2"], DECKS["ii-hard"]))
EVENS = Twists(opening=(10, 10), missing=(1, 3, 5, 7, 9))
TWISTED = {
    "open": Twists(open_hands=(True, True)),
    "opening": Twists(opening=(7, 0)),
    "missing": Twists(missing=(6, 7, 8, 9, 10)),
    "together": Twists((False, True), (10, 10), (1, 3, 5, 7, 9)),
}


def played(deal, count=1):
    seats = (bot_named("master"), bot_named("classic"))
    return play_all([(deal._replace(seed=f"{number}"), seats) for number in range(count)])


@pytest.mark.parametrize("twists", TWISTED.values(), ids=TWISTED)
def test_every_set_keeps_to_the_twist_and_its_record_replays_and_verifies(twists):
    for game in played(PLAIN._replace(twists=twists), 6):
        for step in game.steps:
            if isinstance(step.event, SetBegan):
                assert step.state.boards == twists.opening_boards
            elif isinstance(step.event, Drew):
                assert step.event.value not in twists.missing
        record = json.loads(json.dumps(write_record(game)))
        assert record["format"] == 2
        assert verify(record) == game.deal == parse_deal(write_deal(game.deal))
        assert replay(parse_record(record)).state == game.state


def test_the_opening_cards_come_out_of_the_main_deck():
    deal = PLAIN._replace(twists=EVENS)
    assert Counter(deal.main_deck(1)) == {2: 4, 4: 4, 6: 4, 8: 4, 10: 2}


@pytest.mark.parametrize(
    "parts",
    [
        {"barred": parse_cards("D")},
        {"is_borrowed": True},
        {"position": Position((0, 1)), "script": Script(hand_sizes=(2, 3), mover=0)},
        {"rules": Rules("anywhere", "table", "fixed")},
    ],
    ids=["barred", "borrowed", "handicaps", "house rules"],
)
def test_what_an_older_reader_gets_right_stays_in_format_1(parts):
    (game,) = played(PLAIN._replace(**parts))
    assert write_record(game)["format"] == 1
    assert verify(write_record(game)) == game.deal


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"twists": {"open_hands": [True, False]}}, "hash does not follow"),
        ({"twists": {"upside_down": True}}, "no twist called"),
        ({"twists": {"missing": [1, 2, 3, 4, 5, 6]}}, "At most five"),
        ({"twists": {"missing": [4], "opening": [4, 0]}}, "main deck has none"),
        ({"twists": None}, "needs"),
        ({"barred": ["+2"]}, "was barred"),
        ({"format": 3}, "reads 1 and 2"),
    ],
)
def test_a_tampered_record_is_refused(change, why):
    (game,) = played(PLAIN._replace(twists=TWISTED["open"]))
    with pytest.raises(MalformedError, match=why):
        verify(write_record(game) | change)


def test_a_replay_refuses_a_card_that_is_missing_from_the_deck():
    record = write_record(played(PLAIN._replace(twists=TWISTED["missing"]))[0])
    record["sets"][0]["draws"][0] = 9
    with pytest.raises(PazaakError):
        replay(parse_record(record))


def test_only_an_open_hand_is_seen():
    state = Game.start(PLAIN._replace(twists=Twists(open_hands=(False, True)))).state
    assert sorted(map(str, view_for(state, 0).other_hand)) == sorted(map(str, state.hands[1]))
    assert view_for(state, 1).other_hand is None


def test_auto_stand_knows_which_cards_can_come():
    def on_20_with_seven_cards(missing):
        position = Position(layouts=((2, 2, 3, 3, 4, 4), ()))
        script = Script((parse_cards("-6"), ()), (1, 0), 0, ((2,),))
        deal = Deal("1", ((), ()), position=position, script=script, twists=Twists(missing=missing))
        return should_auto_stand(view_for(Game.start(deal).state, 0), hand_is_secret=False)

    assert [on_20_with_seven_cards(missing) for missing in ((), (7, 8, 9, 10))] == [True, False]


def test_the_line_states_each_twist():
    deal = PLAIN._replace(
        rules=Rules(flip="table"),
        position=Position((0, 1)),
        script=Script(hand_sizes=(3, 4)),
        twists=Twists((False, True), (5, 0), (9, 10)),
        barred=tuple(card for card in CARDS.values() if card.is_yellow or card.name == "+1"),
    )
    assert twist_line(deal, Teller(("", "Jex"), 0), with_handicaps=True) == (
        "The main deck has no 9 or 10. You start every set on 5. Jex's hand is face up. "
        "Barred from your deck: yellow cards, +1. Jex starts a set ahead. You hold 3 cards. "
        "Flip cards turn both boards."
    )
    assert twist_line(PLAIN, Teller(("", "Jex"), 0), with_handicaps=True) == ""


def test_the_table_the_coach_the_review_and_the_replay_take_a_twisted_match(client, member):
    match = make_match(member, PLAIN._replace(twists=TWISTED["together"]))
    address = match.get_absolute_url()
    table = client.get(address).text
    assert "no 1, 3, 5, 7 or 9" in table
    assert 'class="backs faces"' in table
    assert "%" in client.get(f"{address}coach/").text
    play_out(match)
    assert "no 1, 3, 5, 7 or 9" in client.get(f"{address}replay/").text
    assert "accuracy" in client.get(f"{address}review/", follow=True).text.lower()
    assert verify(client.get(f"{address}record.json").json()).twists == TWISTED["together"]


def test_a_swaps_gain_is_the_difference_between_the_two_decks():
    for size in (1, 4):
        odds = deck_odds(PLAIN._replace(script=Script(hand_sizes=(size, 4))), 50)
        deck, card = DECKS["starter"], CARDS["±3"]
        swap = odds.best_swaps(deck, (card,))[card]
        now, *then = odds.chances([deck, *((*without(deck, out), card) for out in deck)])
        assert swap.gain == pytest.approx(max(then) - now, abs=1e-5)


@pytest.mark.parametrize("sign", "+-±")
def test_with_only_even_cards_to_draw_an_even_card_is_rated_above_its_neighbours(sign):
    odds, rest = deck_odds(PLAIN._replace(twists=EVENS), 50), DECKS["starter"][:7]
    three, four, five = odds.chances([(*[CARDS[f"{sign}{n}"]] * 3, *rest) for n in (3, 4, 5)])
    assert four > max(three, five) + 0.01
