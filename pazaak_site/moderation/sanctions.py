"""What a moderator can do to a player, and undo.

A player's own row says what holds for them now. It is worked out from the sanctions in force, so
that lifting one never lifts another.
"""

from datetime import timedelta

from django.db import IntegrityError, transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import notices
from accounts.models import Player
from game.errors import RefusedError
from game.live.signals import look_at_their_sockets
from game.shown import check_shown, fingerprint
from pazaak_site.moderation.models import PERMISSION, Report, Sanction

Kind = Sanction.Kind
KEEPS_OUT, TIMED = (Kind.SUSPEND, Kind.BAN), (Kind.MUTE, Kind.SUSPEND)
IMPOSED, LIFTED = "sanction", "sanction lifted"
CALLS_FOR = timedelta(days=30)


def in_force(player_id: int) -> QuerySet[Sanction]:
    is_current = Q(until=None) | Q(until__gt=timezone.now())
    return Sanction.objects.filter(is_current, player=player_id, undone_at=None)


def keeping_out(player_id: int) -> Sanction | None:
    """The one that lasts longest."""
    found = in_force(player_id).filter(kind__in=KEEPS_OUT)
    return found.order_by(F("until").desc(nulls_first=True)).first()


def was_taken_away(name: str) -> bool:
    return Sanction.objects.filter(kind=Kind.RENAME, undone_at=None, old_name__iexact=name).exists()


def is_protected(player: Player) -> bool:
    """Only an admin can act against the staff, or against a moderator."""
    app, _dot, codename = PERMISSION.partition(".")
    by_group = Q(
        groups__permissions__codename=codename, groups__permissions__content_type__app_label=app
    )
    moderates = Player.objects.filter(
        by_group | Q(user_permissions__codename=codename), pk=player.pk
    )
    return player.is_staff or player.is_superuser or moderates.exists()


def case_mark(player: Player) -> str:
    """What a moderator decides by, so that two who look at one report do not both act on it."""
    acts = Sanction.objects.filter(player=player).values_list("pk", "undone_at")
    reports = Report.objects.filter(subject=player, closed_at=None).order_by("pk")
    return fingerprint(player.username, list(acts), list(reports.values_list("pk", "note")))


def _held(player_id: int) -> Player:
    if (
        player := Player.objects.select_for_update(no_key=True).filter(pk=player_id).first()
    ) is None:
        raise RefusedError(_("That player has deleted their account."))
    return player


@transaction.atomic
def impose(
    moderator: Player,
    player_id: int,
    kind: str,
    reason: str,
    *,
    lasts: timedelta | None = None,
    new_name: str = "",
    shown: str = "",
) -> Sanction:
    """It also closes the open reports about the player."""
    player, now = _held(player_id), timezone.now()
    if is_protected(player) and (kind != Kind.DISMISS or not moderator.is_superuser):
        raise RefusedError(_("A moderator cannot act on the staff, or on another moderator."))
    check_shown(shown, case_mark(player), _("This case has just changed. Look at it again."))
    if kind in KEEPS_OUT and not player.is_active and not _was_kept_out(player):
        raise RefusedError(_("An admin has already closed this account."))
    until = now + lasts if lasts and kind in TIMED else None
    act = Sanction(
        player=player, moderator=moderator, kind=kind, reason=reason, made_at=now, until=until
    )
    if kind == Kind.RENAME:
        if player.is_guest:
            raise RefusedError(_("A guest did not choose their name, and cannot be renamed."))
        act.old_name, act.new_name = player.username, new_name
        _rename(player, new_name)
    act.save()
    Report.objects.filter(subject=player, closed_at=None).update(closed_at=now)
    _apply(act, IMPOSED)
    return act


def _was_kept_out(player: Player) -> bool:
    standing = Sanction.objects.filter(player=player, undone_at=None, has_lapsed=False)
    return standing.filter(kind__in=KEEPS_OUT).exists()


def _rename(player: Player, name: str) -> None:
    try:
        with transaction.atomic():
            Player.objects.filter(pk=player.pk).update(username=name)
    except IntegrityError as error:
        raise RefusedError(_("Someone else has the name {name}.").format(name=name)) from error


@transaction.atomic
def undo(moderator: Player, act: Sanction) -> None:
    """The reports that it closed are opened again only if it did nothing else."""
    player = _held(act.player_id)
    act.refresh_from_db()
    if not act.is_in_force:
        return
    if is_protected(player) and not moderator.is_superuser:
        raise RefusedError(_("A moderator cannot act on the staff, or on another moderator."))
    if act.kind == Kind.RENAME and player.username == act.new_name:
        _rename(player, act.old_name)
    if act.kind == Kind.DISMISS:
        Report.objects.filter(subject=player, closed_at=act.made_at).update(closed_at=None)
    act.undone_at, act.undone_by = timezone.now(), moderator
    act.save(update_fields=["undone_at", "undone_by"])
    _apply(act, LIFTED)


def lift_what_has_run_out() -> None:
    due = Sanction.objects.filter(
        kind=Kind.SUSPEND, until__lte=timezone.now(), has_lapsed=False, undone_at=None
    )
    for act in due.all():
        with transaction.atomic():
            act.player.lock()
            if due.filter(pk=act.pk).update(has_lapsed=True):
                _apply(act, LIFTED)


def _apply(act: Sanction, news: str) -> None:
    own, same = (
        Player.objects.filter(pk=act.player_id),
        in_force(act.player_id).filter(kind=act.kind),
    )
    if act.kind in KEEPS_OUT:
        own.update(is_active=keeping_out(act.player_id) is None)
        look_at_their_sockets(act.player)
    elif act.kind == Kind.MUTE:
        own.update(muted_until=same.order_by("-until").values_list("until", flat=True).first())
    elif act.kind == Kind.OFF_BOARDS:
        own.update(is_off_boards=same.exists())
    if act.kind != Kind.DISMISS:
        facts = {"act": act.kind, "reason": act.reason, "name": act.new_name}
        facts["until"] = act.until.isoformat() if act.until else ""
        calls_until = (act.until or timezone.now() + CALLS_FOR) if news == IMPOSED else None
        subject = f"sanction-{act.pk}"
        notices.post(
            act.player_id, subject, news, None, calls_until=calls_until, is_seen=False, **facts
        )
