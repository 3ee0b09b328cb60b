"""What a kind of job must say: how it is done, and how its result is shown."""

from typing import Any, ClassVar, Literal

from django.db import connection
from django.http import HttpRequest, HttpResponse

from game.jobs.models import Job

# Each lane has a worker of its own, so that a review never waits for an import or a mail server.
# The number is how many jobs it does at once.
LANES = {"quick": 1, "slow": 1, "mail": 4}


class JobError(Exception):
    """The job cannot be done. The message is for whoever asked."""


class Kind:
    name: ClassVar[str]
    title: ClassVar[str]
    lane: ClassVar[Literal["quick", "slow", "mail"]] = "slow"
    most_seconds: ClassVar[int] = 300
    permission: ClassVar[str] = ""

    def run(self, job: Job) -> Any:
        """Returns the result, as JSON. It may call `job.report`, and set `job.file`.

        It is run again if its worker dies, so doing it twice must do no harm.
        """
        raise NotImplementedError

    def respond(self, request: HttpRequest, job: Job) -> HttpResponse:
        raise NotImplementedError


_KINDS: dict[str, Kind] = {}


def register(kind: type[Kind]) -> type[Kind]:
    _KINDS[kind.name] = kind()
    return kind


def kind_of(job: Job) -> Kind:
    return _KINDS[job.kind]


def let_go_of_the_database() -> None:
    """Call this before thinking or waiting. The next query connects again."""
    if not connection.in_atomic_block:
        connection.close()
