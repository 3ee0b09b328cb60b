from datetime import timedelta

from django.contrib import messages
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.players import current_player
from game.decks import ready_deck
from game.live import actions, levels
from game.live.levels import Progress
from game.live.models import MATCHES_TO_SETTLE, LiveTable, Presence
from game.live.presence import mark_online
from game.live.reminders import own_tables
from game.live.room import NOTICES

ONLINE_FOR = timedelta(seconds=40)
SHOWN = 20


@require_safe
@never_cache
def lobby(request: HttpRequest) -> HttpResponse:
    """Browsers ask for the lists every few seconds: pushing each change to all would not scale."""
    player = current_player(request)
    if player:
        mark_online(player.pk)
    online = Presence.objects.filter(at__gt=timezone.now() - ONLINE_FOR, player__is_active=True)
    own = Q(player0=player) | Q(player1=player) if player else Q(pk=0)
    playing = LiveTable.objects.filter(is_playing=True).select_related("player0", "player1")
    public = ~Q(kind=LiveTable.Kind.PRIVATE) & ~own
    lists = {
        "player": player,
        "own_tables": own_tables(player) if player else [],
        "open_tables": actions.with_host_present().filter(public)[:SHOWN],
        "playing": playing.filter(public).order_by("-id")[:SHOWN],
        "online": sorted(
            (line.player for line in online.select_related("player").order_by("-at")[: 2 * SHOWN]),
            key=lambda each: each.username.lower(),
        ),
        "online_count": online.count(),
    }
    if request.headers.get("HX-Request"):
        return render(request, "game/live/lobby.html#lists", lists)
    if notice := NOTICES.get(request.GET.get("notice", "")):
        messages.info(request, _(notice))
    standing = levels.standing_of(player)
    progress = Progress.after(standing.level_wins)
    coming = [(card, row) for card, row in levels.unlocks() if row.level > progress.level]
    context = {
        "standing": standing,
        "matches_to_settle": MATCHES_TO_SETTLE,
        "progress": progress,
        "next_unlock": min(coming, key=lambda pair: pair[1].level, default=None),
        "deck": ready_deck(player, *actions.deck_choice(None, player)),
        "leaders": [
            (line, Progress.after(line.level_wins).level) for line in levels.leaders(SHOWN, player)
        ],
    }
    return render(request, "game/live/lobby.html", context | lists)
