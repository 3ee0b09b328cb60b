"""Levels, the cards that they unlock, and ratings."""

from collections import Counter
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple, TypeVar

from django.utils import timezone
from django.utils.translation import gettext as _
from openskill.models import PlackettLuce

from accounts.models import Player
from game.decks import Supply, default_copies
from game.engine.cards import CARDS, Card
from game.live.models import IS_SETTLED, OnlineCard, RankedResult, Rating, SlowStanding, Standing
from game.models import Ending, Match
from game.storage.rows import rows_where, store
from game.widgets.leaderboards import leaderboard

R = TypeVar("R", bound=Rating)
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
    ids = match.player_ids
    winner_id, loser_id = ids[match.winner], ids[1 - match.winner]
    if winner_id is None or loser_id is None:
        return
    standings = _held(Standing, winner_id, loser_id)
    meeting = {"winner_id": winner_id, "loser_id": loser_id, "day": timezone.now().date()}
    earned_today = RankedResult.objects.filter(**meeting, level_wins__isnull=False).count()
    is_earned = was_contested(match) and earned_today < WINS_A_DAY
    if not is_earned and match.ending == Ending.PLAYED:
        return
    winner, loser = _held(SlowStanding, winner_id, loser_id) if match.is_slow else standings
    before = round(winner.rating), round(loser.rating)
    (won,), (lost,) = RATINGS.rate(
        [[RATINGS.rating(s.rating, s.rating_sigma)] for s in (winner, loser)]
    )
    store(loser, {"rating": lost.mu, "rating_sigma": lost.sigma, "losses": loser.losses + 1})
    if is_earned:
        store(winner, {"rating": won.mu, "rating_sigma": won.sigma, "wins": winner.wins + 1})
        store(standings[0], {"level_wins": standings[0].level_wins + 1})
    RankedResult.objects.create(
        match=match,
        gained=round(winner.rating) - before[0],
        lost=before[1] - round(loser.rating),
        level_wins=standings[0].level_wins if is_earned else None,
        is_slow=match.is_slow,
        **meeting,
    )


def _held(model: type[R], *player_ids: int) -> list[R]:
    """Always locked in the same order, so that two matches which end together cannot deadlock."""
    rows = model._default_manager
    rows.bulk_create([model(player_id=pk) for pk in sorted(player_ids)], ignore_conflicts=True)
    held = {
        row.pk: row for row in rows.select_for_update().filter(pk__in=player_ids).order_by("pk")
    }
    return [held[pk] for pk in player_ids]


def was_contested(match: Match) -> bool:
    """A forfeit is worth a win only to someone who had taken a set from an opponent who tried."""
    return match.ending == Ending.PLAYED or any(
        result.winner == match.winner and result.totals[1 - result.winner] >= EARNEST_TOTAL
        for result in match.game.state.results
        if result.winner is not None
    )


def leaders(shown: int, viewer: Player | None, model: type[Rating] = Standing) -> list[Standing]:
    """Provisional ratings are left out."""
    return leaderboard(model._default_manager.filter(IS_SETTLED), ["-rating"], shown, viewer)
