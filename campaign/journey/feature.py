from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from typing import Any

from django.db.models import Max, Q
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from accounts.models import Player
from campaign.credits.models import with_ledgers
from campaign.journey import economy
from campaign.journey.models import (
    CIRCUIT,
    Campaign,
    ShopCard,
    Stage,
    StageAward,
    Storyline,
    Victory,
)
from campaign.journey.track import Track
from game.engine.numbers import grouped
from game.features import (
    Announcement,
    Feature,
    Figure,
    HomeTile,
    ManualSection,
    NavLink,
    Panel,
    PlayerData,
    register,
)
from game.words.authored import authored


def _campaigns(player: Player) -> list[dict[str, Any]]:
    fields = ("level", "opponent__name", "stage__title", "matches_so_far", "match__code")
    titles = dict(Storyline.objects.values_list("pk", "title"))
    return [
        row
        | {"title": titles.get(row["storyline_id"], "")}
        | {"opponents_beaten": list(Victory.objects.filter(campaign=row["id"]).values(*fields))}
        for row in with_ledgers(Campaign.objects.filter(player=player))
    ]


def _whats_next(campaign: Campaign) -> str:
    if (stage := campaign.stage) is None:
        return _("Choose your way")
    if not stage.is_for_purse:
        return _("{name} is waiting").format(name=authored(stage.opponent))
    purse = campaign.holdings_at(stage).purse
    words = ngettext("{name} has {count} credit left", "{name} has {count} credits left", purse)
    return words.format(name=authored(stage.opponent), count=grouped(purse))


@register
class Journey(Feature):
    navigation = [
        NavLink(20, "campaigns", gettext_lazy("Campaign"), covers="/campaign/ /highscore/")
    ]
    home_panels = [Panel(10, "campaign/journey/home.html")]
    authors_may_edit = [ShopCard, Storyline, Stage]
    player_data = [
        PlayerData(
            "campaigns", Campaign, _campaigns, on_a_leaderboard=Q(finished_at__isnull=False)
        ),
        PlayerData(
            "campaign_medals",
            StageAward,
            ["stage__storyline__title", "stage__title", "title", "rank", "asked", "at"],
        ),
    ]

    def unfinished(self, player: Player) -> Iterator[HomeTile]:
        own = Campaign.objects.filter(
            player=player, is_current=True, is_play_test=False, finished_at=None
        )
        for campaign in own.select_related("storyline", "stage__opponent", "opponent"):
            if campaign.match_id:  # in the query, this would lead SQLite through everyone's runs
                continue
            track, opponent = Track.of(campaign), (campaign.stage or campaign).opponent
            title = _("{campaign}, level {level}").format(
                campaign=authored(track.storyline), level=campaign.level
            )
            face = opponent.computer.portrait_url
            yield HomeTile(title, _whats_next(campaign), face, track.url(), 30)

    def profile(self, player: Player) -> Iterator[Figure]:
        own = Campaign.objects.filter(player=player, is_play_test=False)
        latest = own.select_related("storyline").order_by("played_at", "pk").last()
        level = _("Level {level}")
        if latest is None:
            yield Figure(40, _("Campaign"), level.format(level=1), reverse("campaigns"))
            return
        track, own = Track.of(latest), own.filter(storyline=latest.storyline)
        levels = own.aggregate(best=Max("level"), now=Max("level", filter=Q(is_current=True)))
        now, best = levels["now"] or 1, levels["best"]
        label = _("Campaign") if track.storyline.is_circuit else authored(track.storyline)
        yield Figure(40, label, level.format(level=now), track.url())
        finishes = own.filter(finished_at__isnull=False).order_by("retries", "matches_played")
        if finish := finishes.first():
            count = finish.matches_played
            won = ngettext("Won in {count} match", "Won in {count} matches", count)
            address = track.url("campaign_finishes")
            yield Figure(41, _("Best campaign"), won.format(count=count), address)
        elif best > now:
            yield Figure(41, _("Best campaign"), level.format(level=best))

    def public_profile(self, player: Player) -> Iterator[Figure | Panel]:
        own = Campaign.objects.filter(player=player, is_play_test=False, finished_at__isnull=False)
        listed = own.filter(storyline__status="published").select_related("storyline")
        best = {run.storyline_id: run for run in listed.order_by("-retries", "-matches_played")}
        yield Figure(40, _("Campaigns finished"), str(len(best)))
        if best:
            finishes = [(run, Track.of(run).url("campaign_finishes")) for run in best.values()]
            yield Panel(30, "campaign/journey/public.html", {"finishes": finishes})

    def announcements(self) -> Iterator[Announcement]:
        for story in Storyline.objects.filter(status=Storyline.Status.PUBLISHED):
            title = _("New campaign: {title}").format(title=story.title)
            yield Announcement("campaigns", str(story.pk), title, story.about, Track(story).url())

    def manual_sections(self) -> Iterator[ManualSection]:
        circuit = Stage.objects.filter(
            storyline__slug=CIRCUIT, storyline__status="published", is_retired=False
        )
        values = {
            "circuit": circuit.exclude(kind=Stage.Kind.SIDE).select_related(
                "opponent", "storyline"
            ),
            "buy_back": economy.BUY_BACK_PERCENT,
        }
        yield ManualSection(20, "campaign", _("Campaign"), "campaign/journey/manual.html", values)

    def prune(self, idle_since: datetime) -> None:
        Campaign.objects.filter(is_play_test=True, played_at__lt=idle_since).delete()

    def portraits_in_use(self, addresses: Sequence[str]) -> Iterable[str]:
        covers = {each.cover_url for each in Storyline.objects.exclude(picture=None)}
        return covers.intersection(addresses)
