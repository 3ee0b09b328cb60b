"""Reviewing a stored match, an uploaded record, and a player's recent matches together."""

from collections import Counter
from datetime import datetime
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from game.engine.errors import MalformedError
from game.engine.files import decode, load_json, split_records
from game.engine.replay import Replay, finished_replay
from game.jobs.kinds import JobError, Kind, let_go_of_the_database, register
from game.jobs.models import Job
from game.models import Match, portrait_url
from game.modes import modes
from game.review.analysis import Analysis, analyse
from game.review.explained import explanations
from game.review.recent_form import Dealt, accuracies, cards_dealt, chart_of
from game.review.report import replay_notes
from game.review.stored import analysis_of, stored_analyses
from game.table.replay import replay_context
from game.table.shown_match import SeatedPlayer

MATCHES_FOR_ACCURACY, MATCHES_FOR_CARDS = 20, 100
TITLED_BY = ("mode", "title", "title_facts")


@register
class ReviewMatch(Kind):
    """Its key is the match's code."""

    name, title, lane, most_seconds = "review", gettext_noop("Reviewing the match"), "quick", 60

    def run(self, job: Job) -> None:
        if (match := Match.objects.filter(code=job.key).first()) is None:
            raise JobError(_("That match has been deleted."))
        analysis_of(match)

    def respond(self, request: HttpRequest, job: Job) -> HttpResponse:
        return redirect("review", job.key)


def read_upload(data: bytes) -> Replay:
    (line, text), *others = split_records(decode(data))
    if others:
        count = len(others) + 1
        refusal = ngettext(
            "The file holds {count} record. Upload one at a time.",
            "The file holds {count} records. Upload one at a time.",
            count,
        )
        raise MalformedError(refusal.format(count=count))
    return finished_replay(load_json(text, line))


@register
class ReviewUpload(Kind):
    name, title, lane, most_seconds = "upload", gettext_noop("Reviewing your record"), "quick", 60

    def run(self, job: Job) -> Any:
        let_go_of_the_database()
        match = read_upload(bytes(job.file))
        assert match.winner is not None
        return analyse(match.steps, match.winner, match.record.side_decks)

    def respond(self, request: HttpRequest, job: Job) -> HttpResponse:
        assert job.result is not None
        match = read_upload(bytes(job.file))
        names, resigned = match.record.names, match.record.resigned
        seated = list(
            map(SeatedPlayer, names, (portrait_url("player-1"), portrait_url("player-5")))
        )
        analysis = Analysis.load(job.result)
        notes = replay_notes(analysis, 0, names[0])
        forfeit = (
            "" if resigned is None else _("{name} quit or forfeited.").format(name=names[resigned])
        )
        explained = explanations(match.steps, analysis.decisions)
        context = replay_context(match.steps, seated, 0, notes, match.winner, forfeit, explained)
        context |= {"title": _("Your record"), "links": [(_("Open another"), reverse("upload"))]}
        return render(request, "game/table/replay.html", context)


def _is_live_with_a_guest(match: Match) -> bool:
    return not match.opponent and any(player and player.is_guest for player in match.players)


@register
class RecentForm(Kind):
    name, title = "form", gettext_noop("Going through your matches")

    def run(self, job: Job) -> Any:
        player = job.owner
        assert player
        guided = [mode.key for mode in modes() if not mode.shows_form]
        finished = Match.objects.of(player).exclude(ending="").exclude(mode__in=guided)
        recent = finished.with_players().order_by("-id")[:MATCHES_FOR_CARDS]
        opened = [match for match in recent if match.is_public and not _is_live_with_a_guest(match)]
        rated = opened[:MATCHES_FOR_ACCURACY]
        known = stored_analyses(rated)
        for done, match in enumerate(rated):
            job.report(100 * done // len(rated))
            if match.pk not in known:
                analysis_of(match)
        points = [
            (
                {name: getattr(match, name) for name in TITLED_BY},
                match.started_at.isoformat(),
                accuracy,
            )
            for match, accuracy in accuracies(player, rated)
        ]
        let_go_of_the_database()
        drawn, expected = cards_dealt(player, opened)
        return {"points": points, "drawn": list(drawn.items()), "expected": list(expected.items())}

    def respond(self, request: HttpRequest, job: Job) -> HttpResponse:
        assert job.result is not None
        dealt = Dealt(Counter(dict(job.result["drawn"])), dict(job.result["expected"]))
        points = [
            (Match(**facts, started_at=datetime.fromisoformat(at)), accuracy)
            for facts, at, accuracy in job.result.get("points", ())
        ]
        chart = chart_of(points)
        return render(request, "game/review/recent_form.html", {"chart": chart, "dealt": dealt})
