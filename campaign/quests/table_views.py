"""What a player can ask for at a quest's table."""

from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from accounts.rate_limits import count_against
from campaign.quests import actions, puzzles
from campaign.quests.models import Like
from game import matches
from game.errors import RefusedError, StaleMoveError
from game.models import HUMAN_SEAT, Match
from game.table.updates import TableUpdates
from game.table.views import seated


def _own_attempt(request: HttpRequest, code: str) -> Match:
    match, _seat = seated(request, code)
    if match.mode != actions.MODE:
        raise Http404
    return match


@require_POST
def take_back(request: HttpRequest, code: str) -> HttpResponse:
    played = match = _own_attempt(request, code)
    count_against("moves", match.player0_id)
    notice = ""
    try:
        played = puzzles.take_back(match, request.POST.get("version", str(match.version)))
    except StaleMoveError:
        matches.reload(match)
        notice = _("The match had already moved on. This is the table as it is now.")
    except RefusedError as refusal:
        notice = str(refusal)
    if not request.headers.get("HX-Request"):
        if notice:
            messages.warning(request, notice)
        return redirect(played)
    if played is match:
        return HttpResponse(TableUpdates(match, HUMAN_SEAT).whole(notice))
    return HttpResponseClientRedirect(played.get_absolute_url())


@require_safe
@never_cache
def hints(request: HttpRequest, code: str) -> HttpResponse:
    """The first `count` of the author's hints. After the last comes the next move."""
    match = _own_attempt(request, code)
    if not puzzles.is_puzzle(match.game.deal):
        raise Http404
    written, asked = puzzles.written_hints(match), request.GET.get("count", "")
    count = min(int(asked), len(written) + 1) if asked.isdecimal() and len(asked) < 4 else 1
    step = ""
    if count > len(written) and not match.ending:
        count_against("hints", match.player0_id)
        step = puzzles.next_step(match)
    context = {
        "hints": written[:count],
        "step": step,
        "count": count,
        "has_more": count < len(written),
        "is_over": bool(match.ending),
    }
    return render(request, "campaign/quests/hints.html", context)


@require_POST
def like(request: HttpRequest, code: str) -> HttpResponse:
    """Only someone who has played a quest to a result can say that they like it."""
    match = _own_attempt(request, code)
    attempt = match.attempt
    if match.ending and attempt.quest_id and not attempt.is_play_test:
        own: dict[str, Any] = {"player_id": attempt.player_id, "quest_id": attempt.quest_id}
        if request.GET.get("liked") == "no":
            Like.objects.filter(**own).delete()
        else:
            Like.objects.get_or_create(**own)
            messages.success(
                request, _("Thank you. Authors see how many players liked each quest.")
            )
    return redirect(match)
