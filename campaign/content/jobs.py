"""Reading and writing packs, which can take many seconds."""

import base64
import zlib
from typing import Any

from django.contrib import messages
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaign.content.packs import carry_out, export_pack, in_parts, over_the_limits, plan_import
from campaign.content.text import PackError
from campaign.quests.actions import AUTHORING
from campaign.quests.admin_pages import admin_page
from campaign.quests.models import Quest
from game.jobs.kinds import Kind, register
from game.jobs.models import Job
from game.jobs.views import download_page
from game.shown import has_changed

PACK_SIGNER_SALT = "pack"
PACK_HEADERS = {"Content-Disposition": 'attachment; filename="pazaak-quests.yaml"'}


@register
class ImportPack(Kind):
    """Unless it is `confirmed`, and the site is still as the preview had it, it only previews."""

    name, title, permission = "import", "Reading the pack", AUTHORING

    def run(self, job: Job) -> Any:
        is_confirmed = job.arguments["confirmed"]
        try:
            plan = plan_import(bytes(job.file), job.report)
            is_stale = plan.changed and has_changed(job.arguments["shown"], plan.mark)
            if is_confirmed and not is_stale:
                carry_out(plan)
                return {"imported": plan.changed}
        except PackError as error:
            return {"problems": error.problems}
        changes = [(str(each), bool(each.losses)) for each in plan.changes if each.fields]
        shown = {"changes": changes, "warnings": plan.warnings, "mark": plan.mark}
        return shown | {"is_stale": is_confirmed}

    def respond(self, request: HttpRequest, job: Job) -> HttpResponse:
        assert job.result is not None
        if (count := job.result.get("imported")) is not None:
            messages.success(request, f"The pack is imported. Items added or changed: {count}.")
            return redirect("admin:campaign_quest_changelist")
        checked = ""
        if "problems" not in job.result:
            packed = base64.b64encode(zlib.compress(job.file)).decode()
            checked = signing.Signer(salt=PACK_SIGNER_SALT).sign(packed)
        return admin_page(request, "import", "Import a pack", checked=checked, **job.result)


@register
class ExportPack(Kind):
    """Its result is nothing for a pack to download, or smaller parts if no site would import it."""

    name, title, permission = "export", "Writing the pack", AUTHORING

    def run(self, job: Job) -> Any:
        chosen = set(job.arguments["quests"])
        every = Quest.objects.select_related("opponent", "chapter").prefetch_related("medals")
        quests = [quest for quest in every if quest.pk in chosen]
        pack = export_pack(quests)
        if not (why := over_the_limits(pack, len(quests))):
            job.file = pack.encode()
            return None
        parts = [{"first": p[0].title, "ids": [quest.pk for quest in p]} for p in in_parts(quests)]
        return {"why": why, "parts": parts}

    def respond(self, request: HttpRequest, job: Job) -> HttpResponse:
        if job.result:
            return admin_page(request, "export", "Export in parts", **job.result)
        if page := download_page(request, job, "The pack is ready"):
            return page
        return HttpResponse(bytes(job.file), "text/yaml; charset=utf-8", headers=PACK_HEADERS)
