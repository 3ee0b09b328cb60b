"""What the server sends down a socket: HTML that htmx swaps in by id."""

from datetime import timedelta

from django.utils import timezone
from django.utils.html import conditional_escape, format_html
from django.utils.safestring import SafeString

from game.engine.rules import SEATS
from game.live import clock
from game.live.models import LiveTable
from game.live.news import News
from game.models import Match
from game.table.updates import Table

PHRASES = [
    "Good luck!",
    "Nice card.",
    "So close!",
    "Ouch.",
    "Well played.",
    "Good game.",
    "Thanks!",
    "One more?",
]
PING = '<i id="signal" hidden data-ping></i>'
NO_REMARK = SafeString('<span id="remark"></span>')
VIEWERS = (*SEATS, None)


def go_to(address: str, notice: str = "") -> str:
    """`notice` is a key of `room.NOTICES`, for the page there to show."""
    address = f"{address}?notice={notice}" if notice else address
    return format_html('<i id="signal" hidden data-go="{}"></i>', address)


def go_to_match(address: str) -> str:
    return format_html('<i id="signal" hidden data-go="{}" data-dealt></i>', address)


def refusal(why: str) -> str:
    return format_html('<i id="signal" hidden data-error="{}"></i>', why)


def into_inbox(update: str) -> str:
    return SafeString(
        f'<div id="updates" hx-swap-oob="beforeend">{conditional_escape(update)}</div>'
    )


def _side(seat: int, viewer: int | None) -> str:
    return "near" if seat == (viewer or 0) else "far"


def clock_element(match: Match, viewer: int | None) -> str:
    if match.ending or match.deadline is None:
        return '<i id="clock" hidden></i>'
    left = (match.deadline - timezone.now()) // timedelta(milliseconds=1)
    side = _side(match.game.state.turn, viewer)
    facts = f'data-side="{side}" data-left="{left}" data-full="{match.clock}"'
    return SafeString(f'<i id="clock" hidden {facts}></i>')


def remark(table: LiveTable, viewer: int | None) -> str:
    """The line above the table about who is away, short of time, or asking for a rematch."""
    if (
        table.is_playing
        and table.is_present(0)
        and table.is_present(1)
        and table.match
        and not any(table.match.misses)
    ):
        return NO_REMARK
    others_first = sorted(SEATS, key=lambda seat: seat == viewer)
    away = (_absence(table, seat) for seat in others_first if seat != viewer)
    news = (_news_of(table, seat, viewer) for seat in reversed(others_first))
    text = next(filter(None, (*away, *news)), "")
    if (asked := table.rematch_offer) is None:
        return format_html('<span id="remark">{}</span>', text)
    button = "Waiting for an answer…" if asked == viewer else "Accept the rematch"
    return format_html('<span data-rematch="{}" id="remark">{}</span>', button, text)


def _absence(table: LiveTable, seat: int) -> str:
    match, seen = table.match, (table.seen0, table.seen1)[seat]
    assert match
    if table.is_present(seat):
        return ""
    if match.ending or not seen:
        return f"{match.names[seat]} has left the table."
    left = max((seen + clock.GRACE - timezone.now()) // timedelta(seconds=1), 0)
    seconds = "1 second" if left == 1 else f"{left} seconds"
    return f"{match.names[seat]} has lost the connection, and has {seconds} to return."


def _news_of(table: LiveTable, seat: int, viewer: int | None) -> str:
    match = table.match
    assert match
    name = match.names[seat]
    if table.rematch_offer == seat:
        return "You have asked for a rematch." if seat == viewer else f"{name} wants a rematch."
    if match.ending or not match.misses[seat]:
        return ""
    times = "once" if clock.MISSES_THAT_FORFEIT - match.misses[seat] == 1 else "twice"
    if seat == viewer:
        return f"Your time ran out. You forfeit if it does so {times} more in a row."
    return f"{name}'s time ran out. They forfeit if it does so {times} more in a row."


def status(table: LiveTable, viewer: int | None) -> str:
    assert table.match
    return clock_element(table.match, viewer) + remark(table, viewer)


def _for_each_viewer(table: LiveTable, html: list[str]) -> News:
    """It names the players, because a socket's own idea of its seat may be out of date."""
    return {"type": "show", "html": html, "players": [table.player0_id, table.player1_id]}


def part_for(news: News, player_id: int | None) -> str:
    is_seated = player_id is not None and player_id in news["players"]
    return str(news["html"][news["players"].index(player_id) if is_seated else -1])


def progress(table: LiveTable, version: int, step_count: int) -> News:
    """What has happened since `version`, rendered for each seat and for spectators."""
    match = table.match
    assert match

    def update(viewer: int | None) -> str:
        if viewer is None and not clock.is_present(table.watched_at):
            return PING  # most tables have no spectator, and a new one catches up by heartbeat
        frames = Table(match, viewer).since(version, step_count, table.last_sent)
        return "".join((into_inbox(frames), status(table, viewer)))

    return _for_each_viewer(table, [update(viewer) for viewer in VIEWERS])


def rematch(table: LiveTable, finished: Match) -> News:
    """That a player has asked for one, or that it has been dealt."""
    match = table.match
    assert match
    if match is finished:
        return _for_each_viewer(table, [str(remark(table, viewer)) for viewer in VIEWERS])

    def dealt(viewer: int | None) -> str:
        if viewer is None or match.mode != finished.mode:  # the rest of the page says which it is
            return str(go_to_match(table.get_absolute_url()))
        update = Table(match, viewer).in_place_of(finished.code)
        return "".join((into_inbox(update), status(table, viewer)))

    return _for_each_viewer(table, [dealt(viewer) for viewer in VIEWERS]) | {"page": match.code}


def phrase(table: LiveTable, seat: int, text: str) -> News:
    template = '<i id="signal" hidden data-side="{}" data-phrase="{}"></i>'
    return _for_each_viewer(
        table, [str(format_html(template, _side(seat, v), text)) for v in VIEWERS]
    )
