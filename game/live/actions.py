"""Meeting at a table: opening one, taking its seat, pairing, dealing and the rematch."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Player
from accounts.rate_limits import count_against
from accounts.relations import are_apart, kept_apart
from game import matches
from game.decks import EQUAL_DECK, Supply, all_cards, ready_deck
from game.engine.cards import Cards
from game.engine.deal import Deal
from game.errors import RefusedError
from game.live import clock, levels
from game.live.models import FIRST_RATING, LiveTable, Standing
from game.live.news import announce_change
from game.models import Match
from game.shown import check_shown
from game.storage.rows import rows_where, store

RANKED, FRIENDLY = "ranked", "friendly"
FIRST_RATING_GAP, GAP_A_SECOND = 100, 15
KEPT_IN_MIND = timedelta(days=1)


def load_table(code: str) -> LiveTable | None:
    """With its players and its match."""
    for table in rows_where(LiveTable, "code", code):
        players = {p.pk: p for p in rows_where(Player, "id", table.player0_id, table.player1_id)}
        if table.player0_id not in players:  # deleted just now
            return None
        table.player0, table.player1 = players[table.player0_id], players.get(table.player1_id or 0)
        load_match(table)
        return table
    return None


def load_match(table: LiveTable) -> None:
    for match in rows_where(Match, "id", table.match_id) if table.match_id else ():
        match.player0, match.player1 = table.player0, table.player1
        table.match = match
        _unlink(match)


def _unlink(match: Match) -> None:
    """Django points a match back at its table. Such a cycle would keep every step of the match in
    memory until a full collection, which stops all tables while it frees them."""
    match._state.fields_cache.pop("live_table", None)


def waiting() -> QuerySet[LiveTable]:
    return LiveTable.objects.filter(match=None, is_closed=False)


def with_host_present() -> QuerySet[LiveTable]:
    """The host is at the table, or keeps their place from another page."""
    lately = timezone.now() - clock.AWAY_AFTER
    present = waiting().filter(Q(seen0__gt=lately) | Q(nearby_at__gt=lately), player1=None)
    return present.filter(player0__is_active=True).select_related("player0")


def deck_choice(table: LiveTable | None, player: Player | None) -> tuple[str, Supply]:
    """The name under which the deck is remembered, and the cards on offer."""
    return _deck_name(table), all_cards() if table and table.all_cards else levels.supply_of(player)


def _deck_name(table: LiveTable | None) -> str:
    return "all cards" if table and table.all_cards else "online"


@transaction.atomic
def open_table(host: Player, kind: str, *, equal_decks: bool | None = None) -> LiveTable:
    """A host has one empty table of each kind, so a second click leads to the same one."""
    count_against("new tables", host.pk)
    host.lock()
    if table := waiting().filter(player0=host, player1=None, kind=kind).first():
        if not table.is_present(0):
            waiting().filter(pk=table.pk).update(created_at=timezone.now())
        if equal_decks not in (None, table.equal_decks):
            waiting().filter(pk=table.pk, player1=None).update(equal_decks=equal_decks)
            announce_change(table)
        return table
    rules = {"starter": "fixed"} if settings.ON_LAN else {}
    return LiveTable.objects.create(
        player0=host, kind=kind, house_rules=rules, equal_decks=bool(equal_decks)
    )


def open_table_between(host: Player, other: Player, **terms: Any) -> LiveTable:
    """Both seats are taken, and the cards are dealt once both players have come."""
    table = LiveTable.objects.create(kind=LiveTable.Kind.PRIVATE, player0=host, **terms)
    _take_seat(table, other.pk)
    return table


def change_terms(table: LiveTable, **terms: Any) -> None:
    if not waiting().filter(pk=table.pk, player1=None).update(**terms):
        raise RefusedError(_("The seat is taken, so the terms can no longer change."))
    announce_change(table)


def _take_seat(table: LiveTable, player_id: int) -> bool:
    free = waiting().filter(pk=table.pk, player1=None)
    # Seen a moment too long ago to be dealt to: only their socket can make them present.
    return bool(free.update(player1=player_id, seen1=timezone.now() - clock.AWAY_AFTER))


@transaction.atomic
def join(table: LiveTable, player: Player, shown: str = "") -> None:
    """`shown` is the mark of the terms that the player was offered."""
    held = LiveTable.objects.select_for_update().filter(pk=table.pk).first()
    if held is None or held.is_closed or held.seat_of(player.pk) is not None:
        return
    if held.player1_id or held.match_id:
        raise RefusedError(_("Someone else has taken that seat. You can still watch."))
    if are_apart(held.player0_id, player.pk):
        raise RefusedError(_("That seat is not open to you."))
    check_shown(shown, held.terms_mark, _("The host has just changed the terms. Here they are."))
    _take_seat(held, player.pk)
    announce_change(table)


def free_seat(table: LiveTable, shown: str) -> None:
    """`shown` is the id of the player whom the host saw in the seat."""
    if table.player1_id is None:
        return
    check_shown(shown, table.player1_id, _("Someone else has that seat now."))
    if table.match_id:
        raise RefusedError(_("The cards have been dealt, so the seat is theirs."))
    leave(table, 1)


def awaiting(player: Player) -> QuerySet[LiveTable]:
    """The undealt tables at which the player has a seat that is still worth going back to."""
    now = timezone.now()
    is_recent = Q(created_at__gt=now - KEPT_IN_MIND) & ~Q(kind=LiveTable.Kind.QUICK)
    has_company = Q(player0=player, player1__isnull=False, seen1__gt=now - 2 * clock.AWAY_AFTER)
    lately = now - clock.TIME_TO_COME - clock.AWAY_AFTER
    is_just_paired = Q(kind=LiveTable.Kind.QUICK, seen1__gt=lately)
    is_queued = Q(player1=None, nearby_at__gt=now - clock.AWAY_AFTER)
    own = waiting().filter(Q(player0=player) | Q(player1=player))
    worth_it = is_recent | has_company | is_just_paired | is_queued
    return own.filter(worth_it).select_related("player0", "player1")


def leave(table: LiveTable, seat: int) -> None:
    """Before the deal, leaving has no result."""
    undealt = waiting().filter(pk=table.pk)
    if seat == 0:
        undealt.update(is_closed=True)
    else:
        undealt.filter(player1=table.player1_id).update(player1=None, seen1=None)
    announce_change(table)


def is_deserted(table: LiveTable) -> bool:
    """A quick match whose host went just as they were paired, or has not come when called."""
    now = timezone.now()
    if table.nearby_at and now - table.nearby_at <= clock.TIME_TO_COME:
        return False
    waited = now - (table.seen0 or table.created_at)
    return table.kind == LiveTable.Kind.QUICK and waited > 2 * clock.AWAY_AFTER


def resume_if_alone(table: LiveTable, seat: int, absence: timedelta) -> None:
    """If both were away the fault may have been ours, so that time counts against neither."""
    column, now = f"seen{1 - seat}", timezone.now()
    seen, match = getattr(table, column), table.match
    if table.days or not (seen and match and match.deadline) or now - seen <= 2 * clock.AWAY_AFTER:
        return
    excused = min(seen + absence, now - clock.AWAY_AFTER)
    if store(table, {column: excused}, **{column: seen}):
        deadline = max(match.deadline + absence, now + clock.AWAY_AFTER)
        matches.set_deadline(match, min(deadline, clock.first_deadline(table.clock)))


def hand_over(guest: Player, member: Player) -> None:
    """A guest who signs in keeps their seat at any table that has not been dealt."""
    for own, other in (("player0", "player1"), ("player1", "player0")):
        waiting().filter(**{own: guest}).exclude(**{other: member}).update(**{own: member})


def pair_up(table: LiveTable) -> LiveTable | None:
    """Move a quick match's host to an older table whose host is near enough in rating."""
    older = list(
        with_host_present()
        .filter(kind=table.kind, equal_decks=table.equal_decks, pk__lt=table.pk)
        .exclude(player0=table.player0_id)[:200]
    )
    if not older:
        return None
    hosts = [table.player0_id, *(other.player0_id for other in older)]
    apart = kept_apart(hosts[:1], hosts[1:])[table.player0_id]
    ratings = dict(Standing.objects.filter(player__in=hosts).values_list("player", "rating"))

    def gap(other: LiveTable) -> float:
        return abs(
            ratings.get(other.player0_id, FIRST_RATING) - ratings.get(hosts[0], FIRST_RATING)
        )

    for other in sorted(older, key=gap):
        waited = (timezone.now() - min(other.created_at, table.created_at)) / timedelta(seconds=1)
        if other.player0_id in apart or gap(other) > FIRST_RATING_GAP + GAP_A_SECOND * waited:
            continue
        with transaction.atomic():
            if not waiting().filter(pk=table.pk, player1=None).update(is_closed=True):
                return None
            if _take_seat(other, table.player0_id):
                announce_change(other)
                return other
            transaction.set_rollback(True)
    return None


def open_table_for(match: Match) -> LiveTable:
    """For a match that a mode has dealt. Both players have the usual time to come to it."""
    assert match.player0
    expected_since = timezone.now() - clock.AWAY_AFTER
    return LiveTable.objects.create(
        kind=LiveTable.Kind.PRIVATE,
        player0=match.player0,
        player1=match.player1,
        house_rules=match.game.deal.rules._asdict(),
        clock=match.clock,
        is_friendly=True,
        equal_decks=bool(match.title_facts.get("equal_decks")),
        match=match,
        is_playing=True,
        seen0=expected_since,
        seen1=expected_since,
    )


@transaction.atomic
def deal_if_ready(table: LiveTable) -> bool:
    """Hands are dealt only when both players are at the table."""
    held = waiting().select_for_update().filter(pk=table.pk).first()
    if not (
        held and held.player1 and clock.is_present(held.seen0) and clock.is_present(held.seen1)
    ):
        return False
    _deal(held)
    announce_change(held)
    return True


def decks_at(table: LiveTable, players: Sequence[Player]) -> tuple[Cards, Cards]:
    if table.equal_decks:
        return EQUAL_DECK, EQUAL_DECK
    supplies = [all_cards()] * 2 if table.all_cards else levels.supplies_of(players)
    first, second = (
        ready_deck(player, _deck_name(table), supply)
        for player, supply in zip(players, supplies, strict=True)
    )
    return first, second


def title_facts(table: LiveTable) -> dict[str, bool]:
    return {"equal_decks": True} if table.equal_decks else {}


def _deal(table: LiveTable, **changes: Any) -> None:
    assert table.player1
    players = (table.player0, table.player1)
    deal = Deal(matches.new_seed(), decks_at(table, players), table.rules)
    mode = RANKED if table.can_be_ranked else FRIENDLY

    def seat_it(match: Match) -> None:
        LiveTable.objects.filter(pk=table.pk).update(match=match, is_playing=True, **changes)
        vars(table).update(is_playing=True, **changes)
        table.match = match

    terms = matches.Terms(mode, players, deal, title_facts(table), clock=table.clock)
    _unlink(matches.start(terms, on_stored=seat_it))


def ask_rematch(table: LiveTable, seat: int) -> None:
    if offer_rematch(table, seat):
        announce_change(table)


def offer_rematch(table: LiveTable, seat: int) -> bool:
    """Deals it if the other player has offered too. Returns whether `table` has changed.

    `table.match` is the finished match that was on show, so a late click starts nothing.
    """
    if table.match is None or table.match.mode not in (RANKED, FRIENDLY):
        return False
    finished = LiveTable.objects.filter(
        pk=table.pk, match=table.match_id, is_playing=False, player1__isnull=False
    )
    # Asking shows that the player is there, even from another page or after a wait on a busy site.
    seen, now = (table.seen0, table.seen1)[seat], timezone.now()
    is_fresh = seen and now - seen < clock.AWAY_AFTER - clock.HEARTBEAT
    arrival = {} if is_fresh else {f"seen{seat}": now}
    offer = {"rematch_asked_by": seat, **arrival}
    if table.rematch_asked_by is None and finished.filter(rematch_asked_by=None).update(**offer):
        vars(table).update(offer)
        return True
    with transaction.atomic():
        held = finished.select_for_update().values("rematch_asked_by", "seen0", "seen1").first()
        if held is None:
            return False
        vars(table).update(held)
        if table.rematch_offer == 1 - seat:
            _deal(table, rematch_asked_by=None, **arrival)
        else:
            finished.update(**offer)
            vars(table).update(offer)
    return True
