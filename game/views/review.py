"""A finished match: its replay, review and record. Anyone with the link may see them."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.players import current_player, ensure_player
from accounts.rate_limits import address_of, count_against
from game import matches
from game.charts import Chart, Mark
from game.engine.errors import MalformedError, PazaakError
from game.engine.files import MAX_RECORD_CHARACTERS, decode, load_json, split_records
from game.engine.moves import parse_move
from game.engine.record import finished_replay
from game.engine.words import Teller, instruction
from game.models import Match, portrait_url
from game.review import second_try
from game.review.analysis import Analysis, Decision
from game.review.stored import analysis_of
from game.table.layout import Sitter, sitters
from game.table.parts import Text
from game.table.replay import replay_context
from game.tools.verify import scripted
from game.views.links import shareable
from game.views.table import find_match, sit_down

MAX_UPLOAD_BYTES = MAX_RECORD_CHARACTERS
NOTABLE_LUCK = 5


def _open_match(request: HttpRequest, code: str) -> tuple[Match, int]:
    """With the seat to look from: the one asked for, or else the visitor's own."""
    match = find_match(code)
    if not match.is_open:
        raise Http404
    own = match.seat_of(current_player(request)) or 0
    return match, {"0": 0, "1": 1}.get(request.GET.get("seat", ""), own)


def _better(decision: Decision) -> str:
    return instruction(parse_move(decision.best))


def _notes(analysis: Analysis) -> dict[int, Text]:
    notes = {
        draw.step: Text(
            f"{'A lucky' if draw.luck > 0 else 'An unlucky'} card: {draw.luck:+.0f} points."
        )
        for draw in analysis.draws
        if abs(draw.luck) >= NOTABLE_LUCK
    }
    for decision in analysis.decisions:
        cost = f"{decision.grade.title()}: it cost {decision.lost:.0f} points of winning chance."
        text = f"{cost} Better: {_better(decision)}." if decision.grade else "A good decision."
        notes[decision.step] = Text(text, decision.grade or "sound")
    return notes


@require_safe
def replay(request: HttpRequest, code: str) -> HttpResponse:
    match, seat = _open_match(request, code)
    seated = [
        s._replace(name=match.names[at])
        for s, at in zip(sitters(match, seat), (seat, 1 - seat), strict=True)
    ]
    context = replay_context(match.game.steps, seated, seat, _notes(analysis_of(match)))
    links = [
        ("Review", f"{reverse('review', args=[code])}?seat={seat}"),
        ("Download", reverse("record", args=[code])),
    ]
    return render(
        request, "game/table/replay.html", context | {"title": match.title, "links": links}
    )


@require_safe
def review(request: HttpRequest, code: str) -> HttpResponse:
    match, seat = _open_match(request, code)
    analysis, steps, teller = analysis_of(match), match.game.steps, Teller(match.names, seat)
    errors, curve = analysis.errors(seat), analysis.curves[seat]
    places = {step: place for place, (step, _) in enumerate(curve)}
    chart = Chart(
        f"Your chance of winning began at {analysis.start(seat):.0f}%, and ranged from "
        f"{min(c for _, c in curve):.0f}% to {max(c for _, c in curve):.0f}%.",
        [chance for _, chance in curve],
        100,
        [
            (teller.event(steps[step].event, steps[step].state.boards), f"{c:.0f}%")
            for step, c in curve
        ],
        "%",
        [Mark(places[e.step], e.grade, f"{e.grade.title()}: \u2212{e.lost:.0f}") for e in errors],
    )
    start, luck, lost = (
        round(part(seat)) for part in (analysis.start, analysis.luck, analysis.lost)
    )
    result = round(analysis.result(seat))
    swings = sorted(analysis.draws, key=lambda draw: -abs(draw.luck))[:5]
    context = {
        "match": match,
        "seat": seat,
        "other_seat": 1 - seat,
        "name": match.names[seat],
        "other_name": match.names[1 - seat],
        "summary": analysis.summary(seat),
        "accuracy": analysis.accuracy(seat),
        "account": {
            "start": start,
            "luck": luck,
            "lost": -lost,
            "rest": result - start - luck + lost,
            "result": result,
        },
        "chart": chart,
        "errors": [
            (e, steps[e.step - 1].state.totals[seat], instruction(parse_move(e.move)), _better(e))
            for e in errors
        ],
        "swings": [
            (
                d.step,
                teller.event(steps[d.step].event, steps[d.step].state.boards),
                d.luck * (1 if d.seat == seat else -1),
            )
            for d in swings
        ],
        "deal": match.game.deal,
        "scripted": scripted(match.game.deal),
        "link": shareable(request, reverse("replay", args=[code])),
    }
    return render(request, "game/review/review.html", context)


@require_POST
def try_again(request: HttpRequest, code: str) -> HttpResponse:
    match, seat = _open_match(request, code)
    if not (errors := analysis_of(match).errors(seat)):
        raise Http404
    return sit_down(request, second_try.start(ensure_player(request), match, seat, errors[0].step))


@require_safe
def record(request: HttpRequest, code: str) -> HttpResponse:
    match, _ = _open_match(request, code)
    return JsonResponse(
        matches.record_of(match),
        json_dumps_params={"ensure_ascii": False},
        headers={"Content-Disposition": f'attachment; filename="pazaak-{match.code}.json"'},
    )


@require_http_methods(["GET", "HEAD", "POST"])
def upload(request: HttpRequest) -> HttpResponse:
    """An uploaded record is shown, and not kept."""
    if request.method == "POST":
        count_against("uploads", address_of(request))
        try:
            return _uploaded_replay(request)
        except PazaakError as error:
            messages.error(request, f"That record cannot be shown. {error}")
    return render(request, "game/review/upload.html", {"limit": MAX_UPLOAD_BYTES // 1000})


def _uploaded_replay(request: HttpRequest) -> HttpResponse:
    if (file := request.FILES.get("record")) is None:
        raise MalformedError("Choose a file.")
    if len(data := file.read(MAX_UPLOAD_BYTES + 1)) > MAX_UPLOAD_BYTES:
        raise MalformedError(f"It is larger than the limit of {MAX_UPLOAD_BYTES // 1000} kB.")
    (line, text), *others = split_records(decode(data))
    if others:
        raise MalformedError(f"The file holds {len(others) + 1} records. Upload one at a time.")
    match = finished_replay(load_json(text, line))
    faces = (portrait_url("player-1"), portrait_url("player-5"))
    context = replay_context(match.steps, list(map(Sitter, match.record.names, faces)))
    links = [("Open another", reverse("upload"))]
    return render(
        request, "game/table/replay.html", context | {"title": "Your record", "links": links}
    )
