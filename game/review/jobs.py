"""Reviewing a stored match, and an uploaded record."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from game.engine.errors import MalformedError
from game.engine.files import decode, load_json, split_records
from game.engine.replay import Replay, finished_replay
from game.jobs.kinds import JobError, Kind, let_go_of_the_database, register
from game.jobs.models import Job
from game.models import Match, portrait_url
from game.review.analysis import Analysis, analyse
from game.review.report import replay_notes
from game.review.stored import analysis_of
from game.table.layout import Sitter
from game.table.replay import replay_context


@register
class ReviewMatch(Kind):
    """Its key is the match's code."""

    name, title, lane, most_seconds = "review", "Reviewing the match", "quick", 60

    def run(self, job: Job) -> None:
        if (match := Match.objects.filter(code=job.key).first()) is None:
            raise JobError("That match has been deleted.")
        analysis_of(match)

    def respond(self, request: HttpRequest, job: Job) -> HttpResponse:
        return redirect("review", job.key)


def read_upload(data: bytes) -> Replay:
    (line, text), *others = split_records(decode(data))
    if others:
        raise MalformedError(f"The file holds {len(others) + 1} records. Upload one at a time.")
    return finished_replay(load_json(text, line))


@register
class ReviewUpload(Kind):
    name, title, lane, most_seconds = "upload", "Reviewing your record", "quick", 60

    def run(self, job: Job) -> Any:
        let_go_of_the_database()
        match = read_upload(bytes(job.file))
        assert match.winner is not None
        return analyse(match.steps, match.winner, match.record.side_decks)

    def respond(self, request: HttpRequest, job: Job) -> HttpResponse:
        match = read_upload(bytes(job.file))
        names, resigned = match.record.names, match.record.resigned
        seated = list(map(Sitter, names, (portrait_url("player-1"), portrait_url("player-5"))))
        notes = replay_notes(Analysis.load(job.result), 0, names[0])
        forfeit = "" if resigned is None else f"{names[resigned]} quit or forfeited."
        context = replay_context(match.steps, seated, 0, notes, match.winner, forfeit)
        context |= {"title": "Your record", "links": [("Open another", reverse("upload"))]}
        return render(request, "game/table/replay.html", context)
