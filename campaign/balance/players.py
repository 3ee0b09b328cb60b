"""A sensible player's campaign and Highscore run, through the real economy.

Each is a generator: it yields the match that it wants, is sent whether it won, and returns how it
fared. That lets many of them be played side by side.
"""

from collections import Counter
from collections.abc import Callable, Generator, Sequence
from itertools import count
from typing import NamedTuple, TypeVar

from campaign.credits.amounts import Limits
from campaign.highscore import economy as highscore
from campaign.journey import economy
from campaign.journey.economy import Holdings, Listing
from game.bots.players import CLASSIC, bot_named
from game.bots.simulation import play_all
from game.decks import FILL_ORDER, Supply
from game.engine.cards import SIDE_DECK_SIZE, Cards
from game.engine.deal import Deal

GIVES_UP_AFTER = 600
SMALLEST_BATCH = 48
STAKES_KEPT_IN_RESERVE = 4

T = TypeVar("T")


class Rival(NamedTuple):
    name: str
    bot: str
    deck: Cards
    purse: int
    limits: Limits


Career = Generator[tuple[Cards, Rival], bool, T]


class LevelReport(NamedTuple):
    matches: int
    retries: int
    credits_on_entry: int


def campaign(roster: Sequence[Rival], shop: Sequence[Listing]) -> Career[list[LevelReport]]:
    """Stakes the most allowed, sells a spare card when short, and retries when broke."""
    holdings, played, reports = economy.opening(0), 0, []
    for level, rival in enumerate(roster, 1):
        holdings = entry = holdings._replace(purse=rival.purse)
        before, retries = played, 0
        while holdings.purse and played < GIVES_UP_AFTER:
            holdings = _traded(holdings, rival.limits, shop, level)
            if not holdings.credits:
                holdings, retries = entry, retries + 1
                continue
            stake = economy.stake_range(holdings, rival.limits).highest
            holdings = economy.place_stake(holdings, rival.limits, stake)
            won = yield _best_deck(holdings.cards), rival
            holdings, played = economy.settle(holdings, stake, won=won), played + 1
        reports.append(LevelReport(played - before, retries, entry.credits))
    return reports


def _best_deck(cards: Cards) -> Cards:
    return Supply(Counter(cards)).filled()


def _traded(holdings: Holdings, limits: Limits, shop: Sequence[Listing], level: int) -> Holdings:
    on_sale = {listing.card: listing for listing in shop if listing.level <= level}
    while economy.is_short(holdings, limits) and len(holdings.cards) > SIDE_DECK_SIZE:
        spare = Counter(holdings.cards) - Counter(_best_deck(holdings.cards))
        holdings = economy.sell(holdings, next(item for item in shop if item.card in spare))
    reserve = STAKES_KEPT_IN_RESERVE * limits.highest
    for card in FILL_ORDER[: SIDE_DECK_SIZE + 5]:
        listing = on_sale.get(card)
        affordable = listing and holdings.credits - listing.price >= reserve
        if listing and affordable and _improves(holdings.cards, listing):
            holdings = economy.buy(holdings, listing, level)
    return holdings


def _improves(cards: Cards, listing: Listing) -> bool:
    return _best_deck((*cards, listing.card)) != _best_deck(cards)


STAKING_PLANS: dict[str, Callable[[Limits], int]] = {
    "the least": lambda allowed: allowed.lowest,
    "a third": lambda allowed: max(allowed.lowest, allowed.highest // 3),
    "half": lambda allowed: max(allowed.lowest, allowed.highest // 2),
    "all in": lambda allowed: allowed.highest,
}


class RunReport(NamedTuple):
    matches: int
    score: int
    ended: bool


def highscore_run(tiers: dict[int, Rival], deck: Cards, plan: str) -> Career[RunReport]:
    """Never retires."""
    bankroll, played = highscore.Bankroll(), 0
    while bankroll.credits and played < GIVES_UP_AFTER:
        stake = STAKING_PLANS[plan](highscore.stake_range(bankroll))
        rival = list(tiers.values())[highscore.tier_for(bankroll, stake, list(tiers))]
        bankroll = highscore.place_stake(bankroll, stake)
        won = yield deck, rival
        bankroll, played = highscore.settle(bankroll, stake, won=won), played + 1
    return RunReport(played, bankroll.best, not bankroll.credits)


def play_out(careers: Sequence[Career[T]], seed: str) -> list[T]:
    """Classic plays every match that the careers ask for, and each match is used once.

    Careers at the earliest opponent go first, and matches are played a few ahead, so that the
    computer thinks in large batches.
    """
    results: dict[int, T] = {}
    wanted = {index: next(career) for index, career in enumerate(careers)}
    played: dict[tuple[Cards, Rival], list[bool]] = {}
    met: dict[Rival, int] = {}
    deals = count()
    while wanted:
        earliest = min(
            (rival for _, rival in wanted.values()), key=lambda r: met.setdefault(r, len(met))
        )
        due = [ask for ask in wanted.values() if ask[1] == earliest]
        due *= max(SMALLEST_BATCH // len(due), 1)
        seats = (bot_named(CLASSIC), bot_named(earliest.bot))
        matches = [(Deal(f"{seed}/{next(deals)}", (deck, r.deck)), seats) for deck, r in due]
        for ask, game in zip(due, play_all(matches), strict=True):
            played.setdefault(ask, []).append(game.state.winner == 0)
        for index in list(wanted):
            try:
                while played.get(wanted[index]):
                    wanted[index] = careers[index].send(played[wanted[index]].pop())
            except StopIteration as finished:
                results[index] = finished.value
                del wanted[index]
    return [results[index] for index in range(len(careers))]
