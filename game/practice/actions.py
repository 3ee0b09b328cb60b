"""Starting a practice match."""

from contextlib import suppress

from accounts.models import Player
from game import matches
from game.bots.decks import DECKS
from game.decks import all_cards, ready_deck
from game.engine.deal import Deal
from game.errors import RefusedError
from game.models import HUMAN_SEAT, Computer, Match
from game.practice.opponents import DEFAULT_OPPONENT, OPPONENTS

MODE = "practice"


def play_now(player: Player) -> Match:
    deck = ready_deck(player, MODE, all_cards())
    deal = Deal(matches.new_seed(), (deck, DECKS["2"]))
    return start(player, OPPONENTS[DEFAULT_OPPONENT].computer, deal)


def start(player: Player, computer: Computer, deal: Deal, *, replace: bool = False) -> Match:
    """A player has one practice match at a time: the one under way, unless it is replaced."""
    unless = _give_up_the_old if replace else matches.any_under_way
    return matches.start(matches.Terms(MODE, (player, computer), deal), unless=unless)


def _give_up_the_old(new: Match) -> None:
    for old in matches.under_way(new.player0, MODE):
        matches.resign(old, HUMAN_SEAT)


def under_way(player: Player | None) -> Match | None:
    return next(iter(matches.under_way(player, MODE)), None)


def start_in_place_of(
    player: Player, computer: Computer, deal: Deal, given_up: str
) -> Match | None:
    """Deal a match, unless one other than that with the code `given_up` would be lost."""

    def unless_one_would_be_lost(new: Match) -> Match | None:
        old = under_way(player)
        if old is None or old.code == given_up:
            _give_up_the_old(new)
            return None
        if old.version == 0 and matches.is_dealt_alike(old, new):  # a second press
            return old
        raise RefusedError

    with suppress(RefusedError):
        terms = matches.Terms(MODE, (player, computer), deal)
        return matches.start(terms, unless=unless_one_would_be_lost)
    return None
