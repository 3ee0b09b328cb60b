"""A job's page: its progress, and then its result."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.players import current_player
from game.jobs import queue
from game.jobs.kinds import kind_of
from game.jobs.models import Job

# Most jobs end within this, and so never show a page of their own.
BRIEFLY_SECONDS = 4


def answer(request: HttpRequest, job: Job) -> HttpResponse:
    """The result if it comes soon, or else the way to the job's page."""
    job = queue.wait_for(job, BRIEFLY_SECONDS)
    return kind_of(job).respond(request, job) if job.status == Job.Status.DONE else redirect(job)


def progress_page(request: HttpRequest, job: Job) -> HttpResponse:
    """It reloads whichever address shows it, once the job has finished."""
    ahead = queue.unfinished().filter(lane=job.lane, pk__lt=job.pk).count()
    context = {"job": job, "title": _(kind_of(job).title), "ahead": ahead}
    if request.headers.get("HX-Request"):
        return render(request, "game/job.html#progress", context)
    response = render(request, "game/job.html", context)
    add_never_cache_headers(response)
    return response


def download_page(request: HttpRequest, job: Job, title: str) -> HttpResponse | None:
    """On the job's own page, a button. Where the file was asked for directly, nothing."""
    if request.path != job.get_absolute_url() or "download" in request.GET:
        return None
    ready = {"title": title, "text": _("It is kept here for an hour."), "download": _("Download")}
    return render(request, "game/job.html", ready | {"job": job})


@require_safe
@never_cache
def job_page(request: HttpRequest, code: str) -> HttpResponse:
    job, player = Job.objects.defer("file").filter(code=code).first(), current_player(request)
    if job is None:
        return render(request, "game/job.html", {"title": _("No longer kept")}, status=404)
    if job.owner_id and not (player and player.pk == job.owner_id):
        raise Http404
    if (needed := kind_of(job).permission) and not request.user.has_perm(needed):
        raise Http404
    if job.finished_at and request.headers.get("HX-Request"):
        return HttpResponse(headers={"HX-Refresh": "true"})
    if job.status == Job.Status.DONE:
        return kind_of(job).respond(request, job)
    return progress_page(request, job)
