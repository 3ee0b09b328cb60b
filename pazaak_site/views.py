from collections.abc import Iterator
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.models import Player
from accounts.players import current_player
from campaign.amounts import credits_text
from campaign.models import Campaign, Run
from game.engine.cards import parse_cards
from game.live.reminders import undealt_tables
from game.models import Match
from game.table.layout import sitters

SHOWN_CARDS = parse_cards("+4 -2 ±3 D")


class Thread(NamedTuple):
    """Something that a returning player has left unfinished."""

    title: str
    detail: str
    portrait_url: str
    address: str


def _threads(player: Player) -> Iterator[Thread]:
    for table, other, text, _ in undealt_tables(player):
        yield Thread("Your table", text, (other or player).portrait_url, table.get_absolute_url())
    unfinished = Match.objects.unfinished(player).with_players()
    for match in unfinished.order_by("-id")[:4]:
        name, portrait = sitters(match, match.seat_of(player))[1]
        yield Thread(match.title, f"against {name}", portrait, match.get_absolute_url())
    between_matches = {"player": player, "match": None}
    campaigns = Campaign.objects.filter(**between_matches, is_current=True, finished_at=None)
    for campaign in campaigns.select_related("opponent"):
        opponent = campaign.opponent.computer
        detail = f"{opponent.name} has {credits_text(campaign.purse)} left"
        title = f"Campaign, level {campaign.level}"
        yield Thread(title, detail, opponent.portrait_url, reverse("campaign"))
    for run in Run.objects.filter(**between_matches, ended_at=None):
        detail = f"You hold {credits_text(run.credits)}"
        yield Thread("Highscore", detail, player.portrait_url, reverse("highscore"))


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    threads = list(_threads(player)) if player else []
    return render(request, "home.html", {"threads": threads, "shown_cards": SHOWN_CARDS})
