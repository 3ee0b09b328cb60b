"""The computer players who fill a field."""

from collections.abc import Iterator
from itertools import count, cycle
from random import Random

from game import matches
from game.bots.players import bot_named
from game.bots.simulation import play_all
from game.decks import EQUAL_DECK
from game.engine.cards import Cards
from game.engine.deal import Deal
from game.events.models import Event, Pairing
from game.features import features
from game.live.levels import supply_of
from game.models import Computer
from game.practice.opponents import OPPONENTS


def line_up() -> Iterator[Computer]:
    """The site's characters in any order. If more are needed, they come again with a number."""
    known = [computer for feature in features() for computer in feature.computer_players()]
    known = known or [opponent.computer for opponent in OPPONENTS.values()]
    Random(matches.new_seed()).shuffle(known)
    for number, computer in zip(count(), cycle(known)):
        if again := number // len(known):
            computer = computer._replace(name=f"{computer.name} {again + 1}", character="")
        yield computer


def deck_in(event: Event) -> Cards:
    """Where players bring their own, the computer has what a new member has."""
    return EQUAL_DECK if event.equal_decks else supply_of(None).filled()


def play_off(event: Event, pairing: Pairing, deck: Cards) -> list[int]:
    """The wins of two computer players, once one has enough."""
    assert pairing.first and pairing.first.opponent and pairing.second and pairing.second.opponent
    bots, wins = (
        (bot_named(pairing.first.opponent.bot), bot_named(pairing.second.opponent.bot)),
        [0, 0],
    )
    while max(wins) <= event.best_of // 2:
        (game,) = play_all([(Deal(matches.new_seed(), (deck, deck), event.rules), bots)])
        wins[game.state.winner or 0] += 1
    return wins
