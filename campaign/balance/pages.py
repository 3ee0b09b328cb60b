"""Checking a campaign from the admin, as a job, and showing its report."""

from contextlib import suppress
from typing import Any

from django.contrib import admin, messages
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods

from campaign.balance import check as checking
from campaign.journey.editor.tools import editor_url
from campaign.journey.models import Storyline, StorylineReport
from campaign.journey.track import AUTHORING
from game.jobs import runner
from game.jobs.kinds import JobError, Kind, let_go_of_the_database, register
from game.jobs.models import Job
from game.jobs.views import progress_page


@register
class CheckCampaign(Kind):
    name, title, permission = "check-campaign", "Checking the campaign", AUTHORING

    def run(self, job: Job) -> None:
        if (storyline := Storyline.objects.filter(pk=job.arguments["campaign"]).first()) is None:
            raise JobError("That campaign has been deleted.")
        subject = checking.Subject.of(storyline)
        let_go_of_the_database()
        findings = checking.check(subject, checking.CHECK_SECONDS, job.report)
        with suppress(IntegrityError):  # the campaign was deleted meanwhile
            StorylineReport.objects.update_or_create(
                storyline=storyline, defaults={"revision": subject.revision, "findings": findings}
            )

    def respond(self, request: HttpRequest, job: Job) -> HttpResponse:
        return redirect("admin:campaign_storyline_check", job.arguments["campaign"])


@require_http_methods(["GET", "HEAD", "POST"])
def check(request: HttpRequest, number: int) -> HttpResponse:
    """A POST starts the check. Its report is kept, so that Back and reloading find it again."""
    storyline = get_object_or_404(Storyline, pk=number)
    revision = checking.Subject.of(storyline).revision
    if request.method == "POST":
        runner.start(CheckCampaign, f"{number}-{revision}", arguments={"campaign": number})
        return redirect(request.path)
    checks = Job.objects.filter(kind=CheckCampaign.name, key__startswith=f"{number}-")
    if (latest := checks.defer("file").last()) and latest.status != Job.Status.DONE:
        return progress_page(request, latest)
    if (report := StorylineReport.objects.filter(storyline=storyline).first()) is None:
        messages.info(request, "This campaign has not been checked yet.")
        return redirect(editor_url(storyline))
    context = admin.site.each_context(request) | {
        "title": f"Check of {storyline}",
        "storyline": storyline,
        "findings": report.findings,
        "rows": _charted(report.findings["stages"], storyline),
        "is_current": report.revision == revision,
    }
    return render(request, "admin/campaign/storyline/check.html", context)


def _charted(rows: list[dict[str, Any]], storyline: Storyline) -> list[dict[str, Any]]:
    addresses = {stage.slug: editor_url(stage) for stage in storyline.stages.all()}
    tops = {name: max((row[name] for row in rows), default=0) for name in ("matches", "credits")}
    tops["matches"] = max(tops["matches"], checking.LONG_STAGE)
    return [
        row
        | {"address": addresses.get(row["id"])}
        | {
            "bars": {
                n: round(100 * row[n] / (top or 1)) for n, top in (tops | {"win_rate": 1}).items()
            }
        }
        for row in rows
    ]
