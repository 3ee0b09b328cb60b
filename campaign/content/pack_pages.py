"""Exporting and importing packs in the admin."""

import base64
import hashlib
import zlib
from typing import Any

from django.core import signing
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from accounts.players import ensure_player
from campaign.content.jobs import (
    PACK_HEADERS,
    PACK_SIGNER_SALT,
    ExportCampaigns,
    ExportPack,
    ImportPack,
    import_form,
)
from campaign.content.packs import export_pack
from campaign.content.text import MAX_BYTES
from campaign.journey.models import Storyline
from campaign.quests.models import Quest
from game.jobs import runner
from game.jobs.views import answer
from game.shown import fingerprint
from game.views.refusals import shown_by


def pack_download(quests: Any) -> HttpResponse:
    return HttpResponse(export_pack(quests), "text/yaml; charset=utf-8", headers=PACK_HEADERS)


def export(request: HttpRequest, quests: QuerySet[Quest]) -> HttpResponse:
    author, ids = ensure_player(request), list(quests.values_list("pk", flat=True))
    key = fingerprint(author.pk, ids)
    return answer(request, runner.start(ExportPack, key, author, arguments={"quests": ids}))


@require_safe
def export_all(request: HttpRequest) -> HttpResponse:
    return export(request, Quest.objects.all())


def export_campaigns(request: HttpRequest, storylines: QuerySet[Storyline]) -> HttpResponse:
    author, ids = ensure_player(request), list(storylines.values_list("pk", flat=True))
    key = fingerprint(author.pk, ids)
    return answer(request, runner.start(ExportCampaigns, key, author, arguments={"campaigns": ids}))


@require_safe
def export_every_campaign(request: HttpRequest) -> HttpResponse:
    return export_campaigns(request, Storyline.objects.all())


def import_page(request: HttpRequest, listed: str = "quest") -> HttpResponse:
    """An upload is first only read, to show what it would change."""
    needed = [f"campaign.{verb}_{m}" for verb in ("add", "change") for m in ("opponent", "chapter")]
    if not request.user.has_perms([*needed, "campaign.add_quest"]):
        raise PermissionDenied
    problems = []
    if checked := request.POST.get("checked"):
        try:
            packed = signing.Signer(salt=PACK_SIGNER_SALT).unsign(checked)
        except signing.BadSignature:
            problems = ["That preview is no longer valid. Upload the pack again."]
        else:
            return _read(request, zlib.decompress(base64.b64decode(packed)), listed, confirmed=True)
    elif upload := request.FILES.get("pack"):
        return _read(request, upload.read(MAX_BYTES + 1), listed, confirmed=False)
    elif request.method == "POST":
        problems = ["Choose a file to import."]
    return import_form(request, listed, problems=problems)


def _read(request: HttpRequest, data: bytes, listed: str, *, confirmed: bool) -> HttpResponse:
    author = ensure_player(request)
    arguments = {"confirmed": confirmed, "shown": shown_by(request).replace("\0", "?")}
    arguments["listed"] = listed
    key = fingerprint(author.pk, arguments, hashlib.sha256(data).hexdigest())
    return answer(request, runner.start(ImportPack, key, author, arguments=arguments, file=data))
