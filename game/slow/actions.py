"""Starting a slow match, finding a player's, and noting what they have seen of one."""

from django.db.models import Q, QuerySet

from accounts import notices
from accounts.models import Player
from game import matches
from game.engine.deal import Deal
from game.live import actions as live
from game.live.models import LiveTable, TableTerms
from game.models import DAY, Match, MatchQuerySet
from game.slow.models import SlowMatch

RANKED, FRIENDLY = "slow ranked", "slow friendly"
MOST_AT_ONCE = 30


def start(first: Player, second: Player, agreed: TableTerms) -> LiveTable:
    """Each plays with their online side deck as it is now, unless the decks are equal."""
    table = LiveTable(kind=LiveTable.Kind.PRIVATE, player0=first, player1=second, **agreed.terms)
    deal = Deal(matches.new_seed(), live.decks_at(table, (first, second)), table.rules)
    mode = RANKED if table.can_be_ranked else FRIENDLY

    def seat_it(match: Match) -> None:
        table.match, table.is_playing = match, True
        table.save()

    terms = matches.Terms(mode, (first, second), deal, live.title_facts(table), clock=table.clock)
    matches.start(terms, on_stored=seat_it)
    return table


def running() -> QuerySet[Match]:
    tables = LiveTable.objects.filter(is_playing=True, clock__gte=DAY)
    return Match.objects.filter(pk__in=tables.values("match"), ending="", slow__isnull=False)


def under_way(player: Player) -> MatchQuerySet:
    """The most pressing first."""
    return Match.objects.unfinished(player).filter(slow__isnull=False).order_by("deadline", "pk")


def is_turn_of(player: Player | int) -> Q:
    return Q(player0=player, slow__turn=0) | Q(player1=player, slow__turn=1)


def next_for(player: Player, after: str) -> Match | None:
    """Where it is their turn. It goes round, so that a match can be passed over for now."""
    waiting = list(under_way(player).filter(is_turn_of(player)))
    codes = [match.code for match in waiting]
    if after in codes:
        place = codes.index(after)
        waiting = waiting[place + 1 :] + waiting[:place]
    return next(iter(waiting), None)


def note_steps_seen(match: Match, seat: int, count: int) -> None:
    column = f"steps_seen{seat}"
    SlowMatch.objects.filter(pk=match.pk, **{f"{column}__lt": count}).update(**{column: count})


def note_seen(match: Match, seat: int) -> None:
    """The player has been shown the match as it is in `match`, which may already be behind."""
    note_steps_seen(match, seat, len(match.game.steps))
    about_it = notices.about(match.player_ids[seat], match.code)
    notices.mark_seen(about_it.filter(facts__version__lte=match.version))
