from django.contrib import messages
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.models import Player
from accounts.players import current_player
from campaign.quests.models import MedalCount, Rank
from campaign.rewards import case, earning
from campaign.rewards.holdings import by_rank, piles
from campaign.rewards.models import Kind
from game.errors import RefusedError
from game.features import gathered
from game.views.links import shareable
from game.views.refusals import refusals_go_to
from game.widgets.leaderboards import leaderboard
from game.widgets.pages import page_of
from game.words.authored import authored

LEADERS_SHOWN, MEDALS_A_PAGE = 20, 36


@require_safe
def medal_case(request: HttpRequest, number: int | None = None) -> HttpResponse:
    owner = viewer = current_player(request)
    if number is not None:
        owner = get_object_or_404(Player, pk=number, is_active=True)
        if owner.is_private and owner != viewer:
            return redirect(owner.profile_url)
    whose = owner.pk if owner else None
    chosen = next((rank for rank in Rank if str(rank.value) == request.GET.get("rank")), 0)
    paging, held = page_of(case.listed(whose, chosen), request, MEDALS_A_PAGE), piles(whose)
    context = {
        "owner": owner,
        "is_own": owner == viewer,
        "link": shareable(request, reverse("medals_of", args=[whose])) if owner else "",
        "held": sum(pile.size for pile in held),
        "by_rank": by_rank(held),
        "chosen": chosen,
        "exhibits": case.exhibits(whose, paging.rows),
        "paging": paging,
        "panels": gathered(lambda feature: feature.medal_case(owner)) if owner else [],
        "leaders": leaderboard(MedalCount.objects.all(), ["-medals", "at"], LEADERS_SHOWN, viewer),
    }
    return render(request, "campaign/rewards/case.html", context)


@require_safe
def gallery(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    found, shown = (
        earning.standings(player.pk if player else None),
        player or Player(portrait="player-1"),
    )
    headings = (_("Card backs"), _("Felts"), _("Portraits"), _("Titles"))
    context = {
        "shown": shown,
        "shelves": [
            (heading, getattr(shown, kind), [each for each in found if each.reward.kind == kind])
            for kind, heading in zip(Kind, headings, strict=True)
        ],
        "earned": sum(not each.lacking for each in found),
        "total": len(found),
        "highlight": earning.next_in_sight(found),
    }
    return render(request, "campaign/rewards/gallery.html", context)


@require_POST
@refusals_go_to("rewards")
def use(request: HttpRequest) -> HttpResponse:
    """`reward` is the number of one to use, or with `away` (its kind) the value to stop using."""
    if (player := current_player(request)) is None:
        raise RefusedError(_("Rewards are earned with medals, and you have none yet."))
    if (kind := request.POST.get("away")) in Kind.values:
        earning.put_away(kind, Q(pk=player.pk, **{kind: request.POST.get("reward", "")}))
    else:
        reward = earning.use(player, request.POST.get("reward", ""))
        messages.success(request, _("{reward} is now in use.").format(reward=authored(reward)))
    return redirect("rewards")
