"""A sensible player's campaign and Highscore run, through the real economy.

Each is a generator: it yields the match that it wants, is sent whether it won, and returns how it
fared. That lets many of them be played side by side.
"""

from collections import Counter
from collections.abc import Callable, Generator, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from campaign.conditions import Feat
from campaign.conditions.goals import Challenge
from campaign.credits.amounts import Limits
from campaign.highscore import economy as highscore
from campaign.journey import economy
from campaign.journey.economy import Holdings, Listing, Prize
from campaign.journey.side_decks import COPIES_LENT
from campaign.quests import solver
from campaign.quests.setup import Setup
from campaign.quests.solutions import QuestCopy, earns
from campaign.twists.fields import without_barred
from game.bots.deck_odds import DeckOdds, deck_odds
from game.bots.players import CLASSIC, bot_named
from game.bots.simulation import play_all
from game.decks import Supply
from game.engine.cards import CARDS, SIDE_DECK_SIZE, Card, Cards
from game.engine.deal import Deal

GIVES_UP_AFTER = 600
SMALLEST_BATCH = 48
STAKES_KEPT_IN_RESERVE = 4
GIVES_UP_AT_A_TABLE = 100
WORTH_BUYING = 0.005
MOST_COPIES = 4

T = TypeVar("T")


class Rival(NamedTuple):
    """One table. With no purse, one match that meets what is `asked` passes it."""

    name: str
    bot: str
    deck: Cards
    purse: int
    limits: Limits
    twisted: Deal | None = None
    asked: str = "win"
    prize: Prize = Prize()
    is_side: bool = False
    stage: str = ""

    @property
    def table(self) -> Deal:
        return self.twisted or Deal("", ((), self.deck))

    @property
    def challenge(self) -> Challenge:
        return Challenge.asking(0, "", self.asked)

    @property
    def odds(self) -> DeckOdds:
        return deck_odds(self.table, bot_named(self.bot).skill)


Ask = tuple[Cards, Rival]
Career = Generator[Ask, bool, T]


class LevelReport(NamedTuple):
    matches: int
    retries: int
    credits_on_entry: int
    wins: int = 0
    # What its purchases there added to its chances, by the shop's estimate.
    bought: float = 0
    gave_up: bool = False
    cards: Cards = ()


def campaign(
    roster: Sequence[Rival], shop: Sequence[Listing], start: Holdings | None = None
) -> Career[list[LevelReport]]:
    """Stakes the most allowed, sells a spare card when short, and retries when broke.

    A table that it gives up on counts as passed, so that the later ones are still tried.
    """
    holdings, reports, level, opened = start or economy.opening(0), [], 1, {""}
    for place, rival in enumerate(roster):
        holdings = holdings._replace(purse=rival.purse)
        entry = holdings._replace(credits=holdings.credits or rival.limits.lowest)
        on_sale = [each for each in shop if each.level <= level and each.shelf.lower() in opened]
        next_wager = next((each for each in roster[place:] if each.purse), None)
        stake = min(next_wager.purse, next_wager.limits.highest) if next_wager else 0
        report, is_passed = LevelReport(0, 0, holdings.credits), False
        while not is_passed and report.matches < GIVES_UP_AT_A_TABLE:
            holdings = _sold(holdings, rival, shop)
            if rival.purse and not holdings.credits:
                holdings, report = entry, report._replace(retries=report.retries + 1)
            holdings, gain = _bought(holdings, rival, on_sale, STAKES_KEPT_IN_RESERVE * stake)
            won = yield best_deck(holdings.cards, rival), rival
            if rival.purse:
                wager = economy.stake_range(holdings, rival.limits).highest
                holdings = economy.place_stake(holdings, rival.limits, wager)
                holdings = economy.settle(holdings, wager, won=won)
            is_passed = won and not holdings.purse
            report = report._replace(
                matches=report.matches + 1, wins=report.wins + won, bought=report.bought + gain
            )
        reports.append(report._replace(gave_up=not is_passed, cards=holdings.cards))
        holdings = economy.with_prize(holdings, rival.prize)
        level, opened = level + (not rival.is_side), opened | {rival.prize.shelf.lower()}
    return reports


@lru_cache(maxsize=20_000)
def best_deck(cards: Cards, rival: Rival) -> Cards:
    """By the shop's estimate, unless the table's conditions want certain cards."""
    if borrowed := rival.table.decks[0]:
        return borrowed
    lent = rival.challenge.cards_lacking(cards, rival.table.barred) * COPIES_LENT
    supply = without_barred(Supply(Counter((*cards, *lent))), rival.table.barred)
    if wanted := _wanted(rival):
        return supply.filled(wanted * 4)
    if not rival.table.script.hand_sizes[0]:
        return supply.filled()
    return rival.odds.best_deck(supply.filled(), supply.copies)


def _wanted(rival: Rival) -> Cards:
    conditions = rival.challenge.conditions
    return tuple(c for each in conditions if isinstance(each, Feat) for c in each.wanted_cards())


def _sold(holdings: Holdings, rival: Rival, shop: Sequence[Listing]) -> Holdings:
    while economy.is_short(holdings, rival.limits) and len(holdings.cards) > SIDE_DECK_SIZE:
        spare = Counter(holdings.cards) - Counter(best_deck(holdings.cards, rival))
        if (listing := next((item for item in shop if item.card in spare), None)) is None:
            break
        holdings = economy.sell(holdings, listing)
    return holdings


def _bought(
    holdings: Holdings, rival: Rival, on_sale: Sequence[Listing], reserve: int
) -> tuple[Holdings, float]:
    """Each time, the card that adds most of those that it can afford."""
    gained = 0.0
    if rival.table.is_borrowed or not rival.table.script.hand_sizes[0]:
        return holdings, gained
    while affordable := [
        item
        for item in on_sale
        if holdings.credits - item.price >= reserve
        and holdings.cards.count(item.card) < MOST_COPIES
    ]:
        gains = _gains(best_deck(holdings.cards, rival), rival)
        best = max(affordable, key=lambda item: gains.get(item.card, 0))
        if gains.get(best.card, 0) < WORTH_BUYING:
            break
        holdings, gained = economy.buy(holdings, best, best.level), gained + gains[best.card]
    return holdings, gained


@lru_cache(maxsize=20_000)
def _gains(deck: Cards, rival: Rival) -> dict[Card, float]:
    allowed = tuple(card for card in CARDS.values() if card not in rival.table.barred)
    return {card: swap.gain for card, swap in rival.odds.best_swaps(deck, allowed).items()}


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


def play_matches(asks: Sequence[Ask], seed: str, first: int, player: str = CLASSIC) -> list[bool]:
    """All at one table. Where there are conditions, the quests' solver plays instead."""
    rival = asks[0][1]
    table, challenge = rival.table, rival.challenge
    if not challenge.conditions:
        seats = (bot_named(player), bot_named(rival.bot))
        deals = [
            table._replace(seed=f"{seed}/{number}", decks=(deck, rival.deck))
            for number, (deck, _rival) in enumerate(asks, first)
        ]
        return [game.state.winner == 0 for game in play_all([(deal, seats) for deal in deals])]
    # The solver plays one deck at a time, so all get the commonest.
    deck = Counter(deck for deck, _rival in asks).most_common(1)[0][0]
    setup = Setup(table.rules, table.position, table.script, (), deck, table.twists)
    brief = QuestCopy(setup, Supply(Counter(deck)), bot_named(rival.bot), rival.deck, [])
    games = solver.attempt(brief, challenge, range(first, first + len(asks)))
    return [earns(game, challenge) for game in games]


def play_out(
    careers: Sequence[Career[T]],
    seed: str,
    play: Callable[[Sequence[Ask], str, int], list[bool]] = play_matches,
) -> list[T]:
    """Every match that the careers ask for is played, and each is used once.

    Careers at the earliest opponent go first, and matches are played a few ahead, so that the
    computer thinks in large batches.
    """
    results: dict[int, T] = {}
    wanted = {index: next(career) for index, career in enumerate(careers)}
    played: dict[Ask, list[bool]] = {}
    met: dict[Rival, int] = {}
    dealt = 0
    while wanted:
        earliest = min(
            (rival for _, rival in wanted.values()), key=lambda r: met.setdefault(r, len(met))
        )
        due = [ask for ask in wanted.values() if ask[1] == earliest]
        due *= max(SMALLEST_BATCH // len(due), 1)
        for ask, won in zip(due, play(due, seed, dealt), strict=True):
            played.setdefault(ask, []).append(won)
        dealt += len(due)
        for index in list(wanted):
            try:
                while played.get(wanted[index]):
                    wanted[index] = careers[index].send(played[wanted[index]].pop())
            except StopIteration as finished:
                results[index] = finished.value
                del wanted[index]
    return [results[index] for index in range(len(careers))]
