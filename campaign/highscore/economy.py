"""Highscore's rules of money, as plain functions that know no database."""

from collections.abc import Sequence
from typing import NamedTuple

from campaign.credits.amounts import Limits
from game.engine.language import ngettext
from game.engine.numbers import grouped
from game.errors import RefusedError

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
        raise RefusedError(
            ngettext(
                "You have only {count} credit.", "You have only {count} credits.", allowed.highest
            ).format(count=grouped(allowed.highest))
        )
    if stake < max(allowed.lowest, 1):
        raise RefusedError(
            ngettext(
                "Stake at least a fifth of what you have: {count} credit.",
                "Stake at least a fifth of what you have: {count} credits.",
                allowed.lowest,
            ).format(count=grouped(allowed.lowest))
        )
    return bankroll._replace(credits=bankroll.credits - stake)


def settle(bankroll: Bankroll, stake: int, *, won: bool) -> Bankroll:
    credits = bankroll.credits + 2 * stake if won else bankroll.credits
    return Bankroll(credits, max(credits, bankroll.best))
