"""Highscore's rules of money, as plain functions that know no database."""

from collections.abc import Sequence
from typing import NamedTuple

from campaign.amounts import credits_text
from campaign.journey.economy import Limits
from game.modes import RefusedError

STARTING_CREDITS = 25
LEAST_SHARE = 5


class Bankroll(NamedTuple):
    credits: int = STARTING_CREDITS
    best: int = STARTING_CREDITS


def _fifth(amount: int) -> int:
    return -(-amount // LEAST_SHARE)


def stake_range(bankroll: Bankroll) -> Limits:
    return Limits(_fifth(bankroll.credits), bankroll.credits)


def tier_for(bankroll: Bankroll, stake: int, thresholds: Sequence[int]) -> int:
    """An index into the rising `thresholds`.

    A tier that a run has outgrown stays closed. Otherwise a losing streak would always lead back
    to an easy opponent, and a run on the lowest stake would never end.
    """
    standing = max(stake, _fifth(bankroll.best))
    return max(sum(threshold <= standing for threshold in thresholds) - 1, 0)


def place_stake(bankroll: Bankroll, stake: int) -> Bankroll:
    allowed = stake_range(bankroll)
    if stake > allowed.highest:
        raise RefusedError(f"You have only {credits_text(allowed.highest)}.")
    if stake < max(allowed.lowest, 1):
        least = credits_text(allowed.lowest)
        raise RefusedError(f"Stake at least a fifth of what you have: {least}.")
    return bankroll._replace(credits=bankroll.credits - stake)


def settle(bankroll: Bankroll, stake: int, *, won: bool) -> Bankroll:
    credits = bankroll.credits + 2 * stake * won
    return Bankroll(credits, max(credits, bankroll.best))
