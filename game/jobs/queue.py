"""Storing a job, claiming it, and storing what came of it."""

import logging
import threading
import time
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db import IntegrityError, InterfaceError, OperationalError, transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts.models import Player
from accounts.rate_limits import RateLimitedError
from game.jobs.kinds import JobError, Kind, kind_of, let_go_of_the_database
from game.jobs.models import Job

logger = logging.getLogger(__name__)
MOST_IN_A_LANE, MOST_FOR_A_PLAYER, MOST_TRIES = 200, 5, 3
HELD_FOR = timedelta(seconds=10)
KEPT_FOR = timedelta(hours=1)
WENT_WRONG = gettext_noop("Something went wrong on our side, so it could not be finished.")
# Each holds a thread, and most of those must stay free for moves.
_waiting_requests = threading.BoundedSemaphore(16)


def unfinished() -> QuerySet[Job]:
    return Job.objects.filter(finished_at=None).defer("file")


def claimable() -> QuerySet[Job]:
    return unfinished().filter(Q(held_until=None) | Q(held_until__lt=timezone.now()))


def add(kind: type[Kind], key: object, owner: Player | None = None, **fields: Any) -> Job:
    """The job for this key that is under way, or else a new one."""
    while not (job := unfinished().filter(kind=kind.name, key=str(key)).first()):
        if unfinished().filter(lane=kind.lane).count() >= MOST_IN_A_LANE:
            raise RateLimitedError(_("The site has too much work waiting. Try again in a minute."))
        if owner and unfinished().filter(owner=owner).count() >= MOST_FOR_A_PLAYER:
            raise RateLimitedError(
                _("You have too much work waiting. Let some of it finish first.")
            )
        try:
            with transaction.atomic():
                return Job.objects.create(
                    kind=kind.name,
                    key=str(key),
                    lane=kind.lane,
                    owner=owner,
                    language=translation.get_language() or "",
                    **fields,
                )
        except IntegrityError:
            if owner and not Player.objects.filter(pk=owner.pk).exists():
                raise
    return job


def claim(jobs: QuerySet[Job]) -> Job | None:
    """Of several workers that try for one job, one gets it."""
    for pk, tries in jobs.order_by("id").values_list("pk", "tries")[:10]:
        held = {"status": Job.Status.RUNNING, "held_until": timezone.now() + HELD_FOR}
        if claimable().filter(pk=pk, tries=tries).update(tries=F("tries") + 1, **held):
            return Job.objects.filter(pk=pk).first()
    return None


def _own(job: Job) -> QuerySet[Job]:
    return unfinished().filter(pk=job.pk, tries=job.tries)


def renew(job: Job) -> None:
    _own(job).update(held_until=timezone.now() + HELD_FOR, percent=job.percent)


def hand_back(job: Job) -> None:
    """The server is stopping, which is no fault of the job's."""
    _own(job).update(status=Job.Status.WAITING, held_until=None, tries=job.tries - 1, percent=0)


def fail(job: Job, why: str) -> None:
    ended = {"status": Job.Status.FAILED, "finished_at": timezone.now()}
    _own(job).update(result=why, arguments={}, file=b"", **ended)


def perform(job: Job) -> None:
    with in_its_language(job):
        _perform(job)


def in_its_language(job: Job) -> translation.override:
    return translation.override(job.language or settings.LANGUAGE_CODE)


def _perform(job: Job) -> None:
    """If the database fails meanwhile, the job's hold runs out and it is tried again."""
    try:
        if job.tries > MOST_TRIES:
            raise JobError(_(WENT_WRONG))
        result = kind_of(job).run(job)
    except JobError as error:
        fail(job, str(error))
    except (OperationalError, InterfaceError):
        raise
    except Exception:
        logger.exception("The job %s failed.", job)
        fail(job, _(WENT_WRONG))
    else:
        ended = {"status": Job.Status.DONE, "finished_at": timezone.now(), "percent": 100}
        _own(job).update(result=result, arguments=job.arguments, file=job.file, **ended)


def wait_for(job: Job, seconds: float) -> Job:
    """The job as it is once it has finished, or after so long. No connection is held meanwhile."""
    if not _waiting_requests.acquire(blocking=False):
        return job
    try:
        end, pause = time.monotonic() + seconds, 0.05
        while not job.finished_at and (left := end - time.monotonic()) > 0:
            let_go_of_the_database()
            time.sleep(min(pause, left))
            job = Job.objects.defer("file").filter(pk=job.pk).first() or job
            pause = min(pause * 1.5, 0.5)
    finally:
        _waiting_requests.release()
    return job


def prune_jobs() -> None:
    Job.objects.filter(finished_at__lt=timezone.now() - KEPT_FOR).delete()
