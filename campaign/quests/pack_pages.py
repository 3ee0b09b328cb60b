"""Exporting and importing packs in the admin."""

import base64
import zlib
from collections.abc import Iterable
from typing import Any

from django.contrib import messages
from django.core import signing
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from campaign.content.packs import Imported, apply_pack, export_pack, in_parts, over_the_limits
from campaign.content.text import MAX_BYTES, PackError
from campaign.quests.authoring import admin_page
from campaign.quests.models import Quest
from game.shown import has_changed
from game.views.refusals import shown_by


def pack_download(quests: Any) -> HttpResponse:
    headers = {"Content-Disposition": 'attachment; filename="pazaak-quests.yaml"'}
    return HttpResponse(export_pack(quests), "text/yaml; charset=utf-8", headers=headers)


def download_or_parts(request: HttpRequest, quests: Iterable[Quest]) -> HttpResponse:
    """The pack, or a page of smaller ones if no site would import it."""
    chosen = sorted(quests, key=lambda quest: (quest.order, quest.pk))
    download = pack_download(chosen)
    if not (why := over_the_limits(download.text, len(chosen))):
        return download
    return admin_page(request, "export", "Export in parts", why=why, parts=in_parts(chosen))


@require_safe
def export_all(request: HttpRequest) -> HttpResponse:
    return download_or_parts(request, Quest.objects.all())


def import_page(request: HttpRequest) -> HttpResponse:
    """An upload is first tried and rolled back, to show what it would change."""
    needed = [f"campaign.{verb}_{m}" for verb in ("add", "change") for m in ("opponent", "chapter")]
    if not request.user.has_perms([*needed, "campaign.add_quest"]):
        raise PermissionDenied
    signer = signing.Signer(salt="pack")
    context: dict[str, Any] = {}
    try:
        if checked := request.POST.get("checked"):
            data = zlib.decompress(base64.b64decode(signer.unsign(checked)))
            with transaction.atomic():
                imported = apply_pack(data)
                changed = sum(bool(change.fields) for change in imported.changes)
                is_stale = bool(changed) and has_changed(shown_by(request), imported.mark)
                transaction.set_rollback(is_stale)
            if not is_stale:
                messages.success(
                    request, f"The pack is imported. Items added or changed: {changed}."
                )
                return redirect("admin:campaign_quest_changelist")
            context = _preview(imported, checked) | {"is_stale": True}
        elif upload := request.FILES.get("pack"):
            data = upload.read(MAX_BYTES + 1)
            imported = apply_pack(data, dry_run=True)
            context = _preview(
                imported, signer.sign(base64.b64encode(zlib.compress(data)).decode())
            )
        elif request.method == "POST":
            raise PackError("Choose a file to import.")
    except PackError as error:
        context = {"problems": list(error.problems)}
    except signing.BadSignature:
        context = {"problems": ["That preview is no longer valid. Upload the pack again."]}
    return admin_page(request, "import", "Import a pack", **context)


def _preview(imported: Imported, checked: str) -> dict[str, Any]:
    changes = [change for change in imported.changes if change.fields]
    return imported._asdict() | {"changes": changes, "checked": checked}
