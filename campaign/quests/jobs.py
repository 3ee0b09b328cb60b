"""Checking a quest, which takes the computer several seconds."""

from contextlib import suppress

from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaign.quests import solutions, solver
from campaign.quests.actions import AUTHORING
from campaign.quests.models import CheckReport, Quest
from game.jobs.kinds import JobError, Kind, let_go_of_the_database, register
from game.jobs.models import Job
from game.shown import fingerprint

CHECK_SECONDS = 8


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
