"""Exporting and importing packs in the admin."""

import base64
import zlib
from typing import Any

from django.contrib import messages
from django.core import signing
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_safe

from campaign.content.packs import export_pack, import_pack
from campaign.content.text import MAX_BYTES, PackError
from campaign.quests.authoring import admin_page
from campaign.quests.models import Quest


def pack_download(quests: Any) -> HttpResponse:
    headers = {"Content-Disposition": 'attachment; filename="pazaak-quests.yaml"'}
    return HttpResponse(export_pack(quests), "text/yaml; charset=utf-8", headers=headers)


@require_safe
def export_all(request: HttpRequest) -> HttpResponse:
    return pack_download(Quest.objects.all())


def import_page(request: HttpRequest) -> HttpResponse:
    """An upload is first tried and rolled back, to show what it would change."""
    needed = [f"campaign.{verb}_{m}" for verb in ("add", "change") for m in ("opponent", "chapter")]
    if not request.user.has_perms([*needed, "campaign.add_quest"]):
        raise PermissionDenied
    signer = signing.Signer(salt="pack")
    context: dict[str, Any] = {}
    try:
        if checked := request.POST.get("checked"):
            changes = import_pack(zlib.decompress(base64.b64decode(signer.unsign(checked))))
            changed = sum(bool(change.fields) for change in changes)
            messages.success(request, f"The pack is imported. Items added or changed: {changed}.")
            return redirect("admin:campaign_quest_changelist")
        if upload := request.FILES.get("pack"):
            data = upload.read(MAX_BYTES + 1)
            changes = import_pack(data, dry_run=True)
            checked = signer.sign(base64.b64encode(zlib.compress(data)).decode())
            context = {"changes": [c for c in changes if c.fields], "checked": checked}
        elif request.method == "POST":
            raise PackError("Choose a file to import.")
    except PackError as error:
        context = {"problems": list(error.problems)}
    except signing.BadSignature:
        context = {"problems": ["That preview is no longer valid. Upload the pack again."]}
    return admin_page(request, "import", "Import a pack", **context)
