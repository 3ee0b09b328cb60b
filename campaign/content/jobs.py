"""Reading and writing packs, which can take many seconds."""

import base64
import zlib
from typing import Any

from django.contrib import messages
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from campaign.content.campaign_section import CAMPAIGNS
from campaign.content.packs import (
    carry_out,
    export_campaigns,
    export_pack,
    in_parts,
    over_the_limits,
    plan_import,
)
from campaign.content.text import PackError
from campaign.journey import track
from campaign.journey.models import Storyline
from campaign.quests.actions import AUTHORING
from campaign.quests.admin_pages import admin_page
from campaign.quests.models import Quest
from game.jobs.kinds import Kind, register
from game.jobs.models import Job
from game.jobs.views import download_page
from game.shown import has_changed

PACK_SIGNER_SALT = "pack"
CAMPAIGN_RIGHTS = [f"campaign.{v}_{m}" for v in ("add", "change") for m in ("storyline", "stage")]
PACK_HEADERS = {"Content-Disposition": 'attachment; filename="pazaak-quests.yaml"'}


def import_form(request: HttpRequest, listed: str, **context: Any) -> HttpResponse:
    """`listed` names the admin's list that the author came from. Either imports any pack."""
    addresses = {
        page: reverse(f"admin:campaign_{listed}_{page}") for page in ("import", "changelist")
    }
    name = "Quests" if listed == "quest" else "Campaigns"
    return admin_page(request, "import", "Import a pack", listed=name, urls=addresses, **context)


@register
class ImportPack(Kind):
    """Unless it is `confirmed`, and the site is still as the preview had it, it only previews."""

    name, title, permission = "import", "Reading the pack", AUTHORING

    def run(self, job: Job) -> Any:
        is_confirmed = job.arguments["confirmed"]
        try:
            plan = plan_import(bytes(job.file), job.report)
            if plan.ids[CAMPAIGNS] and not (job.owner and job.owner.has_perms(CAMPAIGN_RIGHTS)):
                raise PackError("It has a campaign, and you may not add or change campaigns.")
            is_stale = plan.changed and has_changed(job.arguments["shown"], plan.mark)
            if is_confirmed and not is_stale:
                carry_out(plan, job.owner)
                return {"imported": plan.changed, "has_campaigns": bool(plan.ids[CAMPAIGNS])}
        except PackError as error:
            return {"problems": error.problems}
        changes = [(str(each), bool(each.losses)) for each in plan.changes if each.fields]
        shown = {"changes": changes, "warnings": plan.warnings, "mark": plan.mark}
        return shown | {"is_stale": is_confirmed}

    def respond(self, request: HttpRequest, job: Job) -> HttpResponse:
        assert job.result is not None
        if (count := job.result.get("imported")) is not None:
            messages.success(request, f"The pack is imported. Items added or changed: {count}.")
            listed = "storyline" if job.result.get("has_campaigns") else "quest"
            return redirect(f"admin:campaign_{listed}_changelist")
        checked = ""
        if "problems" not in job.result:
            packed = base64.b64encode(zlib.compress(job.file)).decode()
            checked = signing.Signer(salt=PACK_SIGNER_SALT).sign(packed)
        listed = job.arguments.get("listed", "quest")
        return import_form(request, listed, checked=checked, **job.result)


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


@register
class ExportCampaigns(Kind):
    name, title, permission = "export-campaigns", "Writing the pack", track.AUTHORING

    def run(self, job: Job) -> str:
        """Returns why no site would import it, if that is so."""
        pack = export_campaigns(Storyline.objects.filter(pk__in=job.arguments["campaigns"]))
        job.file = pack.encode()
        return over_the_limits(pack, 0)

    def respond(self, request: HttpRequest, job: Job) -> HttpResponse:
        if job.result:
            advice = "Export fewer campaigns at a time, or use fewer uploaded pictures."
            messages.error(request, f"This pack could not be imported again. {job.result} {advice}")
            return redirect("admin:campaign_storyline_changelist")
        if page := download_page(request, job, "The pack is ready"):
            return page
        name = {"Content-Disposition": 'attachment; filename="pazaak-campaigns.yaml"'}
        return HttpResponse(bytes(job.file), "text/yaml; charset=utf-8", headers=name)
