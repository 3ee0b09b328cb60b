from django.contrib.auth.models import Permission
from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from accounts import notices
from accounts.models import Player
from accounts.rate_limits import count_against
from game.errors import RefusedError
from game.models import Match
from pazaak_site.moderation.models import PERMISSION, Report

REPORTED = "report"


@transaction.atomic
def send(reporter: Player, subject: Player, kind: str, note: str, match: Match | None) -> None:
    """The same report, sent again while it is open, counts once."""
    if reporter == subject:
        raise RefusedError(_("You cannot report yourself."))
    reporter.lock()
    same = {"reporter": reporter, "subject": subject, "kind": kind, "note": note, "match": match}
    if Report.objects.filter(**same, closed_at=None).exists():
        return
    count_against("reports", reporter.pk)
    Report.objects.create(**same, name_then=subject.username)
    held = Permission.objects.filter(codename=PERMISSION.partition(".")[2])
    moderate = Q(groups__permissions__in=held) | Q(user_permissions__in=held) | Q(is_superuser=True)
    told = Player.objects.members().filter(moderate).exclude(pk=subject.pk)
    for pk in told.order_by("pk").values_list("pk", flat=True).distinct():
        notices.post(pk, "reports", REPORTED, None)
