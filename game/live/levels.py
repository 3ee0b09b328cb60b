"""Levels, the cards that they unlock, and ratings."""

from collections import Counter
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from django.utils import timezone
from django.utils.translation import gettext as _
from openskill.models import PlackettLuce

from accounts.models import Player
from game.decks import Supply, default_copies
from game.engine.cards import CARDS, Card
from game.live.models import IS_SETTLED, OnlineCard, RankedResult, Standing
from game.models import Ending, Match
from game.storage.rows import rows_where, store
from game.widgets.leaderboards import leaderboard

WINS_A_DAY = 3
# Nobody who is trying loses a set on less than this.
EARNEST_TOTAL = 14
FIRST_UNLOCKS = {"D": 2, "2&4": 4, "3&6": 6, "±6": 8, "±5": 9, "±4": 10, "±3": 11, "±2": 12}
FIRST_UNLOCKS |= {"±1": 13, "±1T": 15, "1±2": 17}
# A wide beta, because luck decides much of any one match.
RATINGS = PlackettLuce(beta=250, tau=8)


def wins_for(level: int) -> int:
    """One for level 2, and 100 for level 17."""
    return int(round((level - 1) ** 1.66, 0))


class Progress(NamedTuple):
    level: int
    wins: int
    needed: int

    @classmethod
    def after(cls, level_wins: int) -> "Progress":
        level = next(level for level in count(1) if wins_for(level + 1) > level_wins)
        return cls(level, level_wins - wins_for(level), wins_for(level + 1) - wins_for(level))

    @property
    def to_go(self) -> int:
        return self.needed - self.wins


def standing_of(player: Player | None) -> Standing:
    is_member = player and not player.is_guest
    return (Standing.objects.filter(player=player).first() if is_member else None) or Standing()


def new_site_cards() -> list[OnlineCard]:
    return [
        OnlineCard(card=name, level=FIRST_UNLOCKS.get(name, 1), copies=default_copies(card))
        for name, card in CARDS.items()
    ]


def unlocks() -> list[tuple[Card, OnlineCard]]:
    rows = list(OnlineCard.objects.all()) or new_site_cards()
    return [(CARDS[row.card], row) for row in rows if row.copies]


def supply_of(player: Player | None) -> Supply:
    return _supply(player, standing_of(player).level_wins, unlocks())


def supplies_of(players: Sequence[Player]) -> list[Supply]:
    standings = rows_where(Standing, "player_id", *(player.pk for player in players))
    wins, cards = {standing.pk: standing.level_wins for standing in standings}, unlocks()
    return [_supply(each, 0 if each.is_guest else wins.get(each.pk, 0), cards) for each in players]


def _supply(player: Player | None, level_wins: int, cards: list[tuple[Card, OnlineCard]]) -> Supply:
    level = Progress.after(level_wins).level
    lock = _("Level {level}") if player and not player.is_guest else _("Members, level {level}")
    return Supply(
        Counter({card: row.copies for card, row in cards if row.level <= level}),
        {card: lock.format(level=row.level) for card, row in cards if row.level > level},
    )


def settle_ranked(match: Match) -> None:
    assert match.winner is not None
    ids = (match.player0_id, match.player1_id)
    winner_id, loser_id = ids[match.winner], ids[1 - match.winner]
    if winner_id is None or loser_id is None:
        return
    # Always in the same order, so that two matches which end together cannot deadlock.
    Standing.objects.bulk_create(
        [Standing(player_id=pk) for pk in sorted((winner_id, loser_id))], ignore_conflicts=True
    )
    both = Standing.objects.select_for_update().filter(pk__in=ids).order_by("pk")
    held = {standing.pk: standing for standing in both}
    meeting = {"winner_id": winner_id, "loser_id": loser_id, "day": timezone.now().date()}
    earned_today = RankedResult.objects.filter(**meeting, level_wins__isnull=False).count()
    is_earned = was_contested(match) and earned_today < WINS_A_DAY
    if not is_earned and match.ending == Ending.PLAYED:
        return
    winner, loser = held[winner_id], held[loser_id]
    before = round(winner.rating), round(loser.rating)
    (won,), (lost,) = RATINGS.rate(
        [[RATINGS.rating(s.rating, s.rating_sigma)] for s in (winner, loser)]
    )
    store(loser, {"rating": lost.mu, "rating_sigma": lost.sigma, "losses": loser.losses + 1})
    if is_earned:
        wins = {"wins": winner.wins + 1, "level_wins": winner.level_wins + 1}
        store(winner, {"rating": won.mu, "rating_sigma": won.sigma, **wins})
    RankedResult.objects.create(
        match=match,
        gained=round(winner.rating) - before[0],
        lost=before[1] - round(loser.rating),
        level_wins=winner.level_wins if is_earned else None,
        **meeting,
    )


def was_contested(match: Match) -> bool:
    """A forfeit is worth a win only to someone who had taken a set from an opponent who tried."""
    return match.ending == Ending.PLAYED or any(
        result.winner == match.winner and result.totals[1 - result.winner] >= EARNEST_TOTAL
        for result in match.game.state.results
        if result.winner is not None
    )


def leaders(shown: int, viewer: Player | None) -> list[Standing]:
    """Provisional ratings are left out."""
    return leaderboard(Standing.objects.filter(IS_SETTLED), ["-rating"], shown, viewer)
