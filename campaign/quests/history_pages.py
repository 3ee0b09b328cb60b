from itertools import pairwise, zip_longest

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from accounts.players import ensure_player
from campaign.quests import history
from campaign.quests.admin_pages import admin_page
from campaign.quests.editor import revision_of
from campaign.quests.models import Quest
from game.errors import RefusedError
from game.shown import has_changed
from game.views.refusals import shown_by
from game.widgets.pages import page_of

VERSIONS_A_PAGE = 20


def versions(request: HttpRequest, quest: Quest) -> HttpResponse:
    history.record(quest)
    paging = page_of(history.versions(quest), request, VERSIONS_A_PAGE)
    earlier = history.versions(quest).filter(pk__lt=paging.rows[-1].pk)[:1] if paging.rows else []
    snapshots = [history.snapshot_in(version.revision) for version in (*paging.rows, *earlier)]
    differences = (list(history.changes(old, new)) for new, old in pairwise(snapshots))
    rows = list(zip_longest(paging.rows, differences))
    context = {"quest": quest, "rows": rows, "paging": paging, "revision": revision_of(quest)}
    return admin_page(request, "history", f"History of {quest}", **context)


@require_POST
@transaction.atomic
def restore(request: HttpRequest, number: int, version: int) -> HttpResponse:
    quest = get_object_or_404(Quest.objects.select_for_update(no_key=True), pk=number)
    chosen = get_object_or_404(history.versions(quest), pk=version)
    try:
        if has_changed(shown_by(request), revision_of(quest)):
            raise RefusedError("The quest has changed since that page, so nothing more was done.")
        history.restore(quest, chosen.revision, ensure_player(request))
    except RefusedError as error:
        messages.warning(request, str(error))
    else:
        messages.success(request, "That version is restored. Check the quest again.")
    return redirect("admin:campaign_quest_history", number)
