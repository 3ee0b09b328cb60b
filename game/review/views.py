"""A finished match: its replay, review and record. Anyone with the link may see them."""

import hashlib

from django.contrib import messages
from django.db.models import Max
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import trigger_client_event

from accounts.players import current_player, ensure_player
from accounts.rate_limits import address_of, count_against
from game import matches
from game.engine.errors import MalformedError, PazaakError
from game.engine.files import MAX_RECORD_CHARACTERS
from game.jobs import runner
from game.jobs.models import Job
from game.jobs.queue import wait_for
from game.jobs.views import BRIEFLY_SECONDS, answer, progress_page
from game.models import Match
from game.modes import mode_of
from game.review import second_try
from game.review.analysis import Analysis
from game.review.explained import explanations
from game.review.jobs import RecentForm, ReviewMatch, ReviewUpload, read_upload
from game.review.report import Report, replay_notes
from game.review.stored import review_version, stored_analyses
from game.shown import fingerprint
from game.table.replay import replay_context
from game.table.shown_match import names_of, room_of, seated_players, shown_match
from game.table.updates import forfeit_in_words
from game.table.views import find_match, sit_down
from game.views.links import shareable
from game.words.teller import Teller

MAX_UPLOAD_BYTES = MAX_RECORD_CHARACTERS


def _open_match(request: HttpRequest, code: str) -> tuple[Match, int]:
    """With the seat to look from: the one asked for, or else the visitor's own."""
    match = find_match(code)
    if not match.is_public:
        raise Http404
    own = match.seat_of(current_player(request)) or 0
    return match, {"0": 0, "1": 1}.get(request.GET.get("seat", ""), own)


def _analysis_or_job(match: Match) -> Analysis | Job:
    if not (found := stored_analyses([match])):
        job = wait_for(runner.start(ReviewMatch, match.code), BRIEFLY_SECONDS)
        if not (found := stored_analyses([match])):
            return job
    return found[match.pk]


@require_safe
def replay(request: HttpRequest, code: str) -> HttpResponse:
    match, seat = _open_match(request, code)
    if isinstance(analysis := _analysis_or_job(match), Job):
        return progress_page(request, analysis)
    seated = [
        s._replace(name=names_of(match)[at])
        for s, at in zip(seated_players(match, seat), (seat, 1 - seat), strict=True)
    ]
    notes = replay_notes(analysis, seat, names_of(match)[seat])
    forfeit = forfeit_in_words(match, None)
    steps = match.game.steps
    explained = explanations(steps, analysis.decisions, reverse("try_again", args=[code]))
    context = replay_context(steps, seated, seat, notes, match.winner, forfeit, explained)
    links = [
        (_("Review"), f"{reverse('review', args=[code])}?seat={seat}"),
        (_("Download"), reverse("record", args=[code])),
    ]
    context["names"] = names_of(match)
    return render(
        request,
        "game/table/replay.html",
        context | {"title": mode_of(match).title(match), "links": links, "room": room_of(match)},
    )


@require_safe
def review(request: HttpRequest, code: str) -> HttpResponse:
    match, seat = _open_match(request, code)
    own = match.seat_of(current_player(request))
    if isinstance(analysis := _analysis_or_job(match), Job):
        return progress_page(request, analysis)
    name, deal = names_of(match)[seat], match.game.deal
    onward = "" if own is None else mode_of(match).exit_url(match)
    own = None if match.seat_names else own  # on one device, neither seat is "you"
    report = Report(analysis, match.game.steps, seat, Teller(names_of(match), own))
    context = {
        "match": shown_match(match, seat),
        "seat": seat,
        "other_seat": 1 - seat,
        "name": name,
        "names": names_of(match),
        "other_name": names_of(match)[1 - seat],
        "is_own": own == seat,
        "summary": analysis.summary(seat, "" if own == seat else name),
        "forfeit": forfeit_in_words(match, own),
        "accuracy": analysis.accuracy(seat),
        **{part: getattr(report, part) for part in ("chart", "account", "swings")},
        **report.explained(reverse("try_again", args=[code])),
        "commitment": deal.commitment,
        "seed": deal.seed,
        "scripted": deal.scripted,
        "link": shareable(request, reverse("replay", args=[code])),
        "onward": onward,
        "members": [] if match.seat_names else [p for p in match.players if p and p.profile_url],
    }
    return render(request, "game/review/review.html", context)


@require_POST
def try_again(request: HttpRequest, code: str) -> HttpResponse:
    match, seat = _open_match(request, code)
    if isinstance(analysis := _analysis_or_job(match), Job):
        return redirect(analysis)
    if (asked := request.GET.get("step", request.POST.get("step"))) is None:
        steps = [error.step for error in analysis.errors(seat)]
    else:
        steps = [d.step for d in analysis.decisions if (d.seat, str(d.step)) == (seat, asked)]
    if not steps:
        raise Http404
    return sit_down(request, second_try.start(ensure_player(request), match, seat, steps[0]))


@require_safe
def record(request: HttpRequest, code: str) -> HttpResponse:
    match = _open_match(request, code)[0]
    return JsonResponse(
        matches.record_of(match),
        json_dumps_params={"ensure_ascii": False},
        headers={"Content-Disposition": f'attachment; filename="pazaak-{match.code}.json"'},
    )


@require_http_methods(["GET", "HEAD", "POST"])
def upload(request: HttpRequest) -> HttpResponse:
    """An uploaded record is shown, and forgotten with its job."""
    if request.method == "POST":
        count_against("uploads", address_of(request))
        try:
            return _uploaded_replay(request)
        except PazaakError as error:
            messages.error(request, " ".join((_("That record cannot be shown."), str(error))))
    return render(request, "game/review/upload.html", {"limit": MAX_UPLOAD_BYTES // 1000})


def _uploaded_replay(request: HttpRequest) -> HttpResponse:
    if (file := request.FILES.get("record")) is None:
        raise MalformedError(_("Choose a file."))
    if len(data := file.read(MAX_UPLOAD_BYTES + 1)) > MAX_UPLOAD_BYTES:
        raise MalformedError(
            _("It is larger than the limit of {limit} kB.").format(limit=MAX_UPLOAD_BYTES // 1000)
        )
    read_upload(data)  # so that a fault is told on the form
    key = hashlib.sha256(data).hexdigest()
    return answer(request, runner.start(ReviewUpload, key, file=data))


@require_safe
@never_cache
def recent_form(request: HttpRequest) -> HttpResponse:
    """The part of the profile that needs matches replayed and reviewed, so it loads afterwards."""
    if (player := current_player(request)) is None:
        return HttpResponse(status=204)
    newest = Match.objects.of(player).aggregate(at=Max("ended_at"))["at"]
    key = fingerprint(player.pk, newest, timezone.now().date(), review_version())
    job = Job.objects.filter(kind=RecentForm.name, key=key, owner=player).last()
    if job is None:
        job = wait_for(runner.start(RecentForm, key, player), BRIEFLY_SECONDS)
    if job.status == Job.Status.DONE:
        return trigger_client_event(RecentForm().respond(request, job), "matches-reviewed")
    return render(request, "game/review/recent_form_waiting.html", {"job": job})
