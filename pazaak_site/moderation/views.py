from django.contrib import messages
from django.contrib.auth.decorators import login_required, permission_required
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts import notices
from accounts.models import Player
from accounts.players import current_player, ensure_player, member_named
from game.errors import RefusedError
from game.models import Match
from game.shown import check_shown
from game.table.views import seated
from game.views.refusals import View, refusals_go_to, shown_by
from game.widgets.pages import page_of
from pazaak_site.moderation import reports, sanctions
from pazaak_site.moderation.forms import ReportForm, SanctionForm
from pazaak_site.moderation.models import PERMISSION, Report, Sanction

QUEUE_SHOWN, LOG_A_PAGE, FOUND_SHOWN = 100, 30, 20
form_page = require_http_methods(["GET", "HEAD", "POST"])


@form_page
@never_cache
def report_member(request: HttpRequest, name: str) -> HttpResponse:
    return _report(request, member_named(name), None)


@form_page
@never_cache
def report_opponent(request: HttpRequest, code: str) -> HttpResponse:
    match, seat = seated(request, code)
    if match.seat_names or (other := match.players[1 - seat]) is None:
        raise Http404
    return _report(request, other, match)


def _report(request: HttpRequest, subject: Player, match: Match | None) -> HttpResponse:
    form = ReportForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            check_shown(shown_by(request), subject.pk, _("That name belongs to someone else now."))
            reports.send(ensure_player(request), subject, **form.cleaned_data, match=match)
        except RefusedError as refusal:
            form.add_error(None, str(refusal))
        else:
            messages.success(request, _("Thank you. The moderators have your report."))
            return redirect(subject.profile_url or "lobby")
    return render(request, "moderation/report.html", {"form": form, "subject": subject})


def for_moderators(view: View) -> View:
    return never_cache(login_required(permission_required(PERMISSION, raise_exception=True)(view)))


def _reports_for(request: HttpRequest) -> QuerySet[Report]:
    """Nobody learns here who has reported them."""
    found = Report.objects.exclude(subject=current_player(request))
    return found.select_related("reporter", "subject", "match")


def _log() -> QuerySet[Sanction]:
    return Sanction.objects.select_related("player", "moderator", "undone_by")


@require_safe
@for_moderators
def queue(request: HttpRequest) -> HttpResponse:
    sought = request.GET.get("name", "").strip()[:150]
    found = Player.objects.filter(username__icontains=sought).order_by("is_guest", "username")
    notices.mark_seen(notices.about(request.user.pk, "reports"))
    context = {
        "reports": _reports_for(request).filter(closed_at=None).order_by("pk")[:QUEUE_SHOWN],
        "paging": page_of(_log(), request, LOG_A_PAGE),
        "sought": sought,
        "found": found[:FOUND_SHOWN] if sought else [],
    }
    return render(request, "moderation/queue.html", context)


@form_page
@for_moderators
def case(request: HttpRequest, number: int) -> HttpResponse:
    subject = get_object_or_404(Player, pk=number)
    form = SanctionForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            sanctions.impose(ensure_player(request), number, **form.chosen, shown=shown_by(request))
        except RefusedError as refusal:
            form.add_error(None, str(refusal))
        else:
            messages.success(request, _("It is done, and in the log."))
            return redirect("moderation")
    context = {
        "subject": subject,
        "form": form,
        "shown": sanctions.case_mark(subject),
        "is_protected": sanctions.is_protected(subject),
        "reports": _reports_for(request).filter(subject=subject).order_by("-pk")[:QUEUE_SHOWN],
        "acts": _log().filter(player=subject)[:QUEUE_SHOWN],
    }
    return render(request, "moderation/case.html", context)


@require_POST
@for_moderators
@refusals_go_to("moderation")
def undo(request: HttpRequest, number: int) -> HttpResponse:
    act = get_object_or_404(Sanction, pk=number)
    sanctions.undo(ensure_player(request), act)
    messages.success(request, _("It is no longer in force."))
    return redirect("moderation_case", act.player_id)
