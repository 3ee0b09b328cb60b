"""The slow parts of a profile: the figures from recent matches, and the download."""

import gzip
import json
from collections import Counter
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from game.charts import Chart
from game.jobs.kinds import Kind, let_go_of_the_database, register
from game.jobs.models import Job
from game.jobs.views import download_page
from game.models import Match
from game.review.record_card import Dealt, accuracy_chart, cards_dealt
from game.review.stored import analysis_of, stored_analyses
from pazaak_site.player_data import data_of

MATCHES_FOR_ACCURACY, MATCHES_FOR_CARDS = 20, 100


def _is_live_with_a_guest(match: Match) -> bool:
    return not match.opponent and any(player and player.is_guest for player in match.players)


@register
class RecentForm(Kind):
    name, title = "form", "Going through your matches"

    def run(self, job: Job) -> Any:
        player = job.owner
        assert player
        finished = Match.objects.of(player).exclude(ending="").exclude(mode="tutorial")
        recent = finished.with_players().order_by("-id")[:MATCHES_FOR_CARDS]
        opened = [match for match in recent if match.is_open and not _is_live_with_a_guest(match)]
        rated = opened[:MATCHES_FOR_ACCURACY]
        known = stored_analyses(rated)
        for done, match in enumerate(rated):
            job.report(100 * done // len(rated))
            if match.pk not in known:
                analysis_of(match)
        chart = accuracy_chart(player, rated)
        let_go_of_the_database()
        drawn, expected = cards_dealt(player, opened)
        return {"chart": chart, "drawn": list(drawn.items()), "expected": list(expected.items())}

    def respond(self, request: HttpRequest, job: Job) -> HttpResponse:
        chart, drawn, expected = (job.result[part] for part in ("chart", "drawn", "expected"))
        dealt = Dealt(Counter(dict(drawn)), dict(expected))
        return render(
            request, "pages/form.html", {"chart": chart and Chart(*chart), "dealt": dealt}
        )


@register
class DataDownload(Kind):
    name, title, most_seconds = "download", "Gathering your data", 900

    def run(self, job: Job) -> None:
        assert job.owner
        Job.objects.filter(kind=self.name, key=job.key).exclude(pk=job.pk).delete()
        data = data_of(job.owner, job.report)
        job.file = gzip.compress(
            json.dumps(data, cls=DjangoJSONEncoder, ensure_ascii=False).encode()
        )

    def respond(self, request: HttpRequest, job: Job) -> HttpResponse:
        if page := download_page(request, job, "Your data is ready"):
            return page
        headers = {"Content-Disposition": 'attachment; filename="pazaak-data.json"'}
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            packed = headers | {"Content-Encoding": "gzip"}
            return HttpResponse(bytes(job.file), "application/json", headers=packed)
        return HttpResponse(gzip.decompress(job.file), "application/json", headers=headers)
