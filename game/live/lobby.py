from django.contrib import messages
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.models import Follow
from accounts.players import current_player
from game.decks import ready_deck
from game.features import gathered
from game.live import actions, levels, presence, queue
from game.live.levels import Progress
from game.live.models import MATCHES_TO_SETTLE
from game.live.reminders import own_tables
from game.live.room import NOTICES

ONLINE_FOR, SHOWN = presence.ONLINE_FOR, 20
# In the session: what this browser last chose in the lobby.
WANTS_EQUAL_DECKS = "wants_equal_decks"


@require_safe
@never_cache
def lobby(request: HttpRequest) -> HttpResponse:
    """Browsers ask for the lists every few seconds: pushing each change to all would not scale."""
    player = current_player(request)
    viewer = player.pk if player else None
    if player:
        presence.mark_online(player.pk)
        queue.keep_place(player)
    own = Q(player0=player) | Q(player1=player) if player else Q(pk=0)
    playing = queue.in_play().filter(queue.IS_PUBLIC & ~own).select_related("player0", "player1")
    here = (
        presence.online().filter(player__is_private=False).select_related("player").order_by("-at")
    )
    followed = here.filter(player__in=Follow.objects.filter(player=viewer).values("other"))
    friends = [line.player for line in followed[:SHOWN]] if viewer else []
    lists = {
        "player": player,
        "own_tables": own_tables(player) if player else [],
        "open_tables": queue.tables_open_to([viewer])[viewer][:SHOWN],
        "panels": gathered(lambda feature: (*feature.offers(player), *feature.lobby(player))),
        "playing": playing.order_by("-id")[:SHOWN],
        "friends": sorted(friends, key=lambda each: each.username.lower()),
        "online": sorted(
            (line.player for line in here[: 2 * SHOWN] if line.player not in friends),
            key=lambda each: each.username.lower(),
        ),
        "online_count": here.count(),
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
        "equal_decks": request.session.get(WANTS_EQUAL_DECKS),
        "matches_to_settle": MATCHES_TO_SETTLE,
        "progress": progress,
        "next_unlock": min(coming, key=lambda pair: pair[1].level, default=None),
        "deck": ready_deck(player, *actions.deck_choice(None, player)),
        "leaders": [
            (line, Progress.after(line.level_wins).level) for line in levels.leaders(SHOWN, player)
        ],
    }
    return render(request, "game/live/lobby.html", context | lists)
