"""How players have fared at a quest."""

from collections import Counter
from datetime import UTC, datetime, time, timedelta
from typing import NamedTuple

from django.db.models import Count, QuerySet
from django.db.models.functions import TruncDate

from campaign.conditions.goals import Challenge
from campaign.conditions.story import story_of
from campaign.quests.jobs import checked_revision
from campaign.quests.models import Attempt, CheckReport, Medal, Quest
from campaign.quests.models.authored import today
from game.engine.errors import PazaakError
from game.models import HUMAN_SEAT, Ending, Match
from game.widgets.charts import Chart

DAYS, MATCHES_READ, MATCHES_SHOWN = 30, 200, 3
THE_WIN = "Win the match."


class Rate(NamedTuple):
    earned: int
    attempts: int


class MedalFigures(NamedTuple):
    medal: Medal
    players: Rate | None
    computer: Rate | None
    # Each thing that it asks, and how often it went unmet in the matches read. The worst is first.
    obstacles: list[tuple[str, int]]
    read: int


def real_attempts(quest: Quest) -> QuerySet[Attempt]:
    return quest.attempts.filter(is_play_test=False)


def by_day(quest: Quest) -> Chart:
    days = [today() - timedelta(days=ago) for ago in reversed(range(DAYS))]
    recent = real_attempts(quest).filter(
        match__started_at__gte=datetime.combine(days[0], time(), UTC)
    )
    counts = dict(
        recent.values_list(TruncDate("match__started_at", tzinfo=UTC)).annotate(Count("id"))
    )
    values = [counts.get(day, 0) for day in days]
    rows = [(f"{day:%d %b}", str(value)) for day, value in zip(days, values, strict=True) if value]
    most = max(*values, 2)
    return Chart(f"Attempts in the last {DAYS} days: {sum(values)}.", values, most + most % 2, rows)


def latest_played_out(quest: Quest) -> list[Match]:
    """A match that was quit says little about what is hard."""
    ids = real_attempts(quest).filter(match__ending=Ending.PLAYED).order_by("-id")
    found = Match.objects.filter(pk__in=list(ids.values_list("match", flat=True)[:MATCHES_READ]))
    return list(found.with_players().select_related("attempt").order_by("-id"))


def by_medal(quest: Quest, matches: list[Match]) -> list[MedalFigures]:
    medals, report = list(quest.medals.all()), CheckReport.objects.filter(quest=quest).first()
    checked = report.rows if report and report.revision == checked_revision(quest) else []
    computer = {row["medal"]: Rate(row["earned"], row["attempts"]) for row in checked}
    players = {(t.rank, t.asked): Rate(t.earned, t.attempts) for t in quest.tallies.all()}
    unmet, read = {medal.pk: Counter[str]() for medal in medals}, Counter[int]()
    for match in matches:
        try:
            story = story_of(match.game.steps)
        except PazaakError:
            continue
        on_offer_then = {Challenge.read(each).asked for each in match.attempt.challenges}
        for medal in medals:
            if (challenge := medal.challenge).asked in on_offer_then:
                read[medal.pk] += 1
                unmet[medal.pk][THE_WIN] += match.winner != HUMAN_SEAT
                for each in challenge.conditions:
                    unmet[medal.pk][each.instruction()] += each.judge(story, True)[0] == "missed"
    return [
        MedalFigures(
            medal,
            players.get((medal.rank, medal.challenge.asked)),
            computer.get(medal.pk),
            unmet[medal.pk].most_common(),
            read[medal.pk],
        )
        for medal in medals
    ]


def worth_watching(matches: list[Match]) -> list[Match]:
    """The latest few wins and losses."""
    public = [match for match in matches if match.is_public]
    won = [match for match in public if match.winner == HUMAN_SEAT]
    return [*won[:MATCHES_SHOWN], *[match for match in public if match not in won][:MATCHES_SHOWN]]
