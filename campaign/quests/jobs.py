"""Checking and solving quests, which takes the computer several seconds for each."""

import logging
from contextlib import suppress

from django.conf import settings
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaign.quests import solutions, solver
from campaign.quests.actions import AUTHORING
from campaign.quests.models import CheckReport, Quest, UnsolvedMedal
from game.jobs import queue
from game.jobs.kinds import JobError, Kind, let_go_of_the_database, register
from game.jobs.models import Job
from game.shown import fingerprint

logger = logging.getLogger(__name__)
CHECK_SECONDS = round(8 * settings.CHECK_LENGTH)
SOLVE_SECONDS = 20


def checked_revision(quest: Quest) -> str:
    """Changes with whatever a check's result depends on."""
    brief = solutions.QuestCopy.of(quest)
    medals = [(medal.pk, medal.challenge.asked) for medal in quest.medals.all()]
    return fingerprint(brief.setup, brief.opponent, brief.opponent_deck, medals)


@register
class CheckQuest(Kind):
    name, title, permission = "check", "Checking the quest", AUTHORING

    def run(self, job: Job) -> None:
        found = Quest.objects.prefetch_related("medals").filter(pk=job.arguments["quest"])
        if (quest := found.first()) is None:
            raise JobError("That quest has been deleted.")
        brief, revision = solutions.QuestCopy.of(quest), checked_revision(quest)
        let_go_of_the_database()
        reports = solver.check(brief, CHECK_SECONDS, report=job.report)
        rows = [
            {
                "medal": medal.pk,
                "name": f"{medal.get_rank_display()}: {medal.title}",
                "goal": medal.challenge.text,
                "attempts": report.attempts,
                "earned": report.earned,
                "is_solved": solutions.offer(brief, medal, report.solution),
            }
            for medal, report in zip(quest.medals.all(), reports, strict=True)
        ]
        with suppress(IntegrityError):  # the quest was deleted meanwhile
            CheckReport.objects.update_or_create(
                quest=quest, defaults={"revision": revision, "rows": rows}
            )

    def respond(self, request: HttpRequest, job: Job) -> HttpResponse:
        return redirect("admin:campaign_quest_check", job.arguments["quest"])


@register
class SolveAgain(Kind):
    """After an upgrade. A job solves one quest and queues the next, so other work gets a turn."""

    name, title, permission = "solve-again", "Solving the quests again", AUTHORING

    @classmethod
    def queue_up(cls, after: int = 0) -> None:
        queue.add(cls, after, arguments={"after": after})

    def run(self, job: Job) -> None:
        quests = Quest.objects.select_related("opponent").prefetch_related("medals").order_by("pk")
        for quest in quests.filter(pk__gt=job.arguments["after"]):
            if not (medals := solutions.unsolved(quest)):
                continue
            # Flagged first, and the next queued, so that a job that dies leaves nobody uninformed.
            with suppress(IntegrityError):  # a medal was deleted meanwhile
                flags = [UnsolvedMedal(medal=medal) for medal in medals]
                UnsolvedMedal.objects.bulk_create(flags, ignore_conflicts=True)
            self.queue_up(after=quest.pk)
            brief = solutions.QuestCopy.of(quest)._replace(challenges=[m.challenge for m in medals])
            let_go_of_the_database()
            for medal, report in zip(medals, solver.check(brief, SOLVE_SECONDS), strict=True):
                if not solutions.offer(brief, medal, report.solution):
                    logger.warning(
                        "No way was found to earn “%s” in the quest %s.", medal, quest.slug
                    )
            return

    def respond(self, request: HttpRequest, job: Job) -> HttpResponse:
        return redirect("admin:campaign_quest_changelist")
