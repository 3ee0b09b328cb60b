"""Everything that the site keeps about a player, for them to download."""

from collections.abc import Callable

from allauth.account.models import EmailAddress
from django.contrib.admin.models import LogEntry
from django.db.models import ForeignObjectRel, Model

from accounts.models import Player
from game import matches
from game.engine.errors import PazaakError
from game.engine.record import Json
from game.features import PlayerData, features
from game.jobs.kinds import let_go_of_the_database
from game.models import Match

ACCOUNT = ("username", "email", "is_guest", "date_joined", "last_seen")
AT_A_TIME = 200
PREFERENCES = ("portrait", "auto_stand", "auto_draw", "table_talk", "sound", "ambience", "speed")
PRIVACY = ("is_private", "shows_history", "challengers", "muted_until", "is_off_boards")
REWARDS_IN_USE = ("card_back", "felt", "title")


# These belong to Django and allauth, and so to no feature.
ACCOUNT_DATA = [
    PlayerData(
        "email_addresses",
        EmailAddress,
        ("email", "verified"),
        keeps_guest=False,
        player_field="user",
    ),
    PlayerData(
        "admin_actions",
        LogEntry,
        ("action_time", "object_repr", "change_message"),
        keeps_guest=False,
        player_field="user",
    ),
]


def registered_data() -> list[PlayerData]:
    return [*ACCOUNT_DATA, *(data for feature in features() for data in feature.player_data)]


def models_left_out() -> set[type[Model]]:
    """Those that point at a player and are in no download."""
    links = Player._meta.get_fields(include_hidden=True)
    pointing = {link.related_model for link in links if isinstance(link, ForeignObjectRel)}
    with_the_account = {Player.groups.through, Player.user_permissions.through}
    return pointing - {Match, *with_the_account, *(data.model for data in registered_data())}


def data_of(player: Player, report: Callable[[int], None] = lambda percent: None) -> Json:
    played = _matches(player, report)
    kept = (*ACCOUNT, *PREFERENCES, *PRIVACY, *REWARDS_IN_USE)
    account = {name: getattr(player, name) for name in kept}
    account["groups"] = list(player.groups.values_list("name", flat=True))
    account["permissions"] = list(player.user_permissions.values_list("codename", flat=True))
    return {
        "account": account,
        **{data.key: data.of(player) for data in registered_data()},
        "matches": [match for match in played if match["ending"]],
        "matches_under_way": [match for match in played if not match["ending"]],
    }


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
    return told | (matches.record_of(match) if match.is_public else {})
