"""Everything that the site keeps about a player, for them to download."""

from collections.abc import Callable
from typing import Any

from accounts.models import Player
from campaign.models import Attempt, Award, Best, Campaign, DailyEntry, Run, Victory
from game import matches
from game.engine.errors import PazaakError
from game.engine.record import Json
from game.jobs.kinds import let_go_of_the_database
from game.live.models import RankedResult, Standing
from game.models import Match, SideDeck

ACCOUNT = ("username", "email", "is_guest", "date_joined", "last_seen")
AT_A_TIME = 200
PREFERENCES = ("portrait", "auto_stand", "sound", "speed")


def data_of(player: Player, report: Callable[[int], None] = lambda percent: None) -> Json:
    def rows(model: Any, *fields: str) -> list[Json]:
        return list(model.objects.filter(player=player).values(*fields))

    def with_ledgers(model: Any) -> list[Json]:
        entries = ("at", "reason", "amount", "purse_amount", "note")
        ledgers = {row.pk: row.ledger for row in model.objects.filter(player=player)}
        return [row | {"ledger": list(ledgers[row["id"]].values(*entries))} for row in rows(model)]

    played = _matches(player, report)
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
        "matches": [match for match in played if match["ending"]],
        "matches_under_way": [match for match in played if not match["ending"]],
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


def _matches(player: Player, report: Callable[[int], None]) -> list[Json]:
    ids, found = list(Match.objects.of(player).order_by("id").values_list("id", flat=True)), []
    for start in range(0, len(ids), AT_A_TIME):
        some = list(
            Match.objects.with_players()
            .filter(pk__in=ids[start : start + AT_A_TIME])
            .order_by("id")
        )
        let_go_of_the_database()
        found += [_match(match, player) for match in some]
        report(100 * start // len(ids))
    return found


def _match(match: Match, player: Player) -> Json:
    """The seed and the cards are left out while the match, or its day's deal, is still in play."""
    facts = ("code", "mode", "title", "started_at", "ended_at", "ending", "winner", "stake")
    told = {name: getattr(match, name) for name in facts}
    told |= {"seat": match.seat_of(player), "names": list(match.names)}
    try:
        told["sets_won"] = list(match.game.state.sets_won)
    except PazaakError:
        return told | {"error": "This match's moves cannot be read."}
    return told | (matches.record_of(match) if match.is_open else {})
