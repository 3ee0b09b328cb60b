"""What the server sends down a socket: HTML that htmx swaps in by id."""

from collections.abc import Callable
from datetime import timedelta

from django.utils import timezone
from django.utils.html import conditional_escape, format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from game.engine.rules import SEATS
from game.live import clock, languages
from game.live.languages import speaking
from game.live.models import LiveTable
from game.live.news import News
from game.models import Match
from game.modes import mode_of
from game.table.shown_match import names_of
from game.table.updates import TableUpdates
from game.words.teller import Teller

PING = '<i id="signal" hidden data-ping></i>'
NO_REMARK = SafeString('<span id="remark"></span>')
VIEWERS = (*SEATS, None)
WANTS_REMATCH = (
    gettext_noop("{name} wants a rematch."),
    gettext_noop("You have asked for a rematch."),
)
ONE_MISS_LEFT = (
    gettext_noop("{name}'s time ran out. They forfeit if it does so once more in a row."),
    gettext_noop("Your time ran out. You forfeit if it does so once more in a row."),
)
TWO_MISSES_LEFT = (
    gettext_noop("{name}'s time ran out. They forfeit if it does so twice more in a row."),
    gettext_noop("Your time ran out. You forfeit if it does so twice more in a row."),
)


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
    if table.days:
        return format_html('<span id="remark">{}</span>', _slow_remark(table, viewer))
    others_first = sorted(SEATS, key=lambda seat: seat == viewer)
    away = (_absence(table, seat) for seat in others_first if seat != viewer)
    news = (_news_of(table, seat, viewer) for seat in reversed(others_first))
    text = next(filter(None, (*away, *news)), "")
    if (asked := table.rematch_offer) is None:
        return format_html('<span id="remark">{}</span>', text)
    button = _("Waiting for an answer…") if asked == viewer else _("Accept the rematch")
    return format_html('<span data-rematch="{}" id="remark">{}</span>', button, text)


def _slow_remark(table: LiveTable, viewer: int | None) -> str:
    match = table.match
    assert match
    if viewer is None or match.ending or match.game.state.turn == viewer:
        return ""
    words = _("{name} is not at the table. Your inbox will say when it is your turn.")
    return "" if table.is_present(1 - viewer) else words.format(name=names_of(match)[1 - viewer])


def _absence(table: LiveTable, seat: int) -> str:
    match, seen = table.match, (table.seen0, table.seen1)[seat]
    assert match
    if table.is_present(seat):
        return ""
    name = names_of(match)[seat]
    if match.ending or not seen:
        return _("{name} has left the table.").format(name=name)
    left = max((seen + clock.GRACE - timezone.now()) // timedelta(seconds=1), 0)
    if mode_of(match).deals_to_the_absent:
        return ngettext(
            "{name} is not at the table, and has {count} second to come.",
            "{name} is not at the table, and has {count} seconds to come.",
            left,
        ).format(name=name, count=left)
    return ngettext(
        "{name} has lost the connection, and has {count} second to return.",
        "{name} has lost the connection, and has {count} seconds to return.",
        left,
    ).format(name=name, count=left)


def _news_of(table: LiveTable, seat: int, viewer: int | None) -> str:
    match = table.match
    assert match
    teller = Teller(names_of(match), viewer)
    if table.rematch_offer == seat:
        return teller.says(WANTS_REMATCH, seat)
    if match.ending or not match.misses[seat]:
        return ""
    is_last_chance = clock.MISSES_THAT_FORFEIT - match.misses[seat] == 1
    return teller.says(ONE_MISS_LEFT if is_last_chance else TWO_MISSES_LEFT, seat)


def status(table: LiveTable, viewer: int | None) -> str:
    assert table.match
    return clock_element(table.match, viewer) + remark(table, viewer)


def with_status(update: str, table: LiveTable, viewer: int | None) -> str:
    return "".join((into_inbox(update), status(table, viewer)))


def _for_each_viewer(table: LiveTable, render: Callable[[int | None], str]) -> News:
    """It names the players, because a socket's own idea of its seat may be out of date."""
    players = [table.player0_id, table.player1_id]
    read, html = languages.of_viewers(table.code, players), []
    for viewer, language in zip(VIEWERS, read, strict=True):
        with speaking(language):
            html.append(str(render(viewer)))
    return {"type": "show", "html": html, "languages": read, "players": players}


def _place_of(news: News, player_id: int | None) -> int:
    is_seated = player_id is not None and player_id in news["players"]
    return int(news["players"].index(player_id)) if is_seated else -1


def part_for(news: News, player_id: int | None) -> str:
    return str(news["html"][_place_of(news, player_id)])


def is_readable(news: News, player_id: int | None, language: str) -> bool:
    """A process of an earlier release does not say, and writes English."""
    written = news.get("languages", ["en"] * len(VIEWERS))[_place_of(news, player_id)]
    return bool(written == language) or part_for(news, player_id) == PING


def progress(table: LiveTable, version: int, step_count: int) -> News:
    """What has happened since `version`, rendered for each seat and for spectators."""
    match = table.match
    assert match

    def update(viewer: int | None) -> str:
        if viewer is None and not clock.is_present(table.watched_at):
            return PING  # most tables have no spectator, and a new one catches up by heartbeat
        return update_since(table, viewer, version, step_count)

    return _for_each_viewer(table, update) | {"since": [match.code, version, step_count]}


def update_since(table: LiveTable, viewer: int | None, version: int, step_count: int) -> str:
    assert table.match
    frames = TableUpdates(table.match, viewer).since(version, step_count, table.last_sent)
    return with_status(frames, table, viewer)


def rematch(table: LiveTable, finished: Match) -> News:
    """That a player has asked for one, or that it has been dealt."""
    match = table.match
    assert match
    if match is finished:
        return _for_each_viewer(table, lambda viewer: remark(table, viewer))

    def dealt(viewer: int | None) -> str:
        if viewer is None or match.mode != finished.mode:  # the rest of the page says which it is
            return go_to_match(table.get_absolute_url())
        update = TableUpdates(match, viewer).in_place_of(finished.code)
        return with_status(update, table, viewer)

    return _for_each_viewer(table, dealt) | {"page": match.code}


def phrase(table: LiveTable, seat: int, text: str) -> News:
    return _for_each_viewer(table, lambda viewer: said(seat, text, viewer)) | {"said": [seat, text]}


def said(seat: int, text: str, viewer: int | None) -> str:
    template = '<i id="signal" hidden data-side="{}" data-phrase="{}"></i>'
    return format_html(template, _side(seat, viewer), _(text))
