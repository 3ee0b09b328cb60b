"""Everything that the site keeps about a player, for them to download."""

from typing import Any

from accounts.models import Player
from campaign.models import Attempt, Award, Best, Campaign, DailyEntry, Run, Victory
from game import matches
from game.engine.record import Json
from game.live.models import RankedResult, Standing
from game.models import Match, SideDeck

ACCOUNT = ("username", "email", "is_guest", "date_joined", "last_seen")
PREFERENCES = ("portrait", "auto_stand", "sound", "speed")


def data_of(player: Player) -> Json:
    def rows(model: Any, *fields: str) -> list[Json]:
        return list(model.objects.filter(player=player).values(*fields))

    def with_ledgers(model: Any) -> list[Json]:
        entries = ("at", "reason", "amount", "purse_amount", "note")
        ledgers = {row.pk: row.ledger for row in model.objects.filter(player=player)}
        return [row | {"ledger": list(ledgers[row["id"]].values(*entries))} for row in rows(model)]

    played = Match.objects.of(player).with_players().order_by("id")
    return {
        "account": {name: getattr(player, name) for name in (*ACCOUNT, *PREFERENCES)},
        "side_decks": rows(SideDeck, "mode", "cards"),
        "standing": rows(Standing, "wins", "losses", "level_wins", "rating"),
        "rating_changes": _rating_changes(player),
        "medals": rows(Award, "quest__title", "rank", "title", "text", "earned_at"),
        "quest_attempts": rows(Attempt, "quest__title", "match__code", "new_ranks", "is_play_test"),
        "daily_challenges": rows(DailyEntry, "daily", "is_counted", "streak", "match__code"),
        "campaigns": [
            row | {"opponents_beaten": _opponents_beaten(row["id"])}
            for row in with_ledgers(Campaign)
        ],
        "highscore_runs": with_ledgers(Run),
        "highscore_bests": rows(Best, "period", "score", "at"),
        "matches": [_match(match, player) for match in played.exclude(ending="").iterator()],
        "matches_under_way": [_match(match, player) for match in played.filter(ending="")],
    }


def _opponents_beaten(campaign_id: int) -> list[Any]:
    victories = Victory.objects.filter(campaign=campaign_id)
    return list(victories.values("level", "opponent__name", "matches_so_far", "match__code"))


def _rating_changes(player: Player) -> list[Json]:
    def changes(column: str, sign: int, **side: Player) -> list[Json]:
        found = RankedResult.objects.filter(**side).values_list("match__code", "day", column)
        return [{"match__code": code, "day": day, "change": sign * n} for code, day, n in found]

    both = changes("gained", 1, winner=player) + changes("lost", -1, loser=player)
    return sorted(both, key=lambda change: change["day"])


def _match(match: Match, player: Player) -> Json:
    """The seed and the cards are left out while the match, or its day's deal, is still in play."""
    facts = ("code", "mode", "title", "started_at", "ended_at", "ending", "winner", "stake")
    return {
        **{name: getattr(match, name) for name in facts},
        "seat": match.seat_of(player),
        "names": list(match.names),
        "sets_won": list(match.game.state.sets_won),
        **(matches.record_of(match) if match.is_open else {}),
    }
