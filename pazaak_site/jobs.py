"""Gathering a player's data, which is slow for someone with thousands of matches."""

import gzip
import json

from django.core.serializers.json import DjangoJSONEncoder
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from game.jobs.kinds import Kind, register
from game.jobs.models import Job
from game.jobs.views import download_page
from pazaak_site.player_data import data_of


@register
class DataDownload(Kind):
    name, title, most_seconds = "download", gettext_noop("Gathering your data"), 900

    def run(self, job: Job) -> None:
        assert job.owner
        Job.objects.filter(kind=self.name, key=job.key).exclude(pk=job.pk).delete()
        data = data_of(job.owner, job.report)
        job.file = gzip.compress(
            json.dumps(data, cls=DjangoJSONEncoder, ensure_ascii=False).encode()
        )

    def respond(self, request: HttpRequest, job: Job) -> HttpResponse:
        if page := download_page(request, job, _("Your data is ready")):
            return page
        headers = {"Content-Disposition": 'attachment; filename="pazaak-data.json"'}
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            packed = headers | {"Content-Encoding": "gzip"}
            return HttpResponse(bytes(job.file), "application/json", headers=packed)
        return HttpResponse(gzip.decompress(job.file), "application/json", headers=headers)
