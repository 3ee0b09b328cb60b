"""Putting puzzles on the site, and writing them out as records."""

from collections.abc import Iterable, Iterator

from django.db import transaction

from game.bots.puzzles.found import Found, read_position, shipped_puzzles
from game.engine.record import Json, write_record
from game.puzzles.models import Puzzle


def add(puzzles: Iterable[Found]) -> None:
    """One that the site has already keeps its rating, and stays retired if it is."""
    rows = (
        # The fraction keeps puzzles of one rating apart, so that each can be the nearest.
        Puzzle(**p._asdict() | {"code": p.code, "rating": p.rating + int(p.code[:3], 16) / 4096})
        for p in puzzles
    )
    Puzzle.objects.bulk_create(rows, ignore_conflicts=True, batch_size=500)


@transaction.atomic
def load_shipped() -> None:
    shipped = shipped_puzzles()
    # They are added all together, and a release adds new ones at the end.
    if not Puzzle.objects.filter(code=shipped[-1].code).exists():
        add(shipped)


def records() -> Iterator[Json]:
    for puzzle in Puzzle.objects.filter(is_retired=False).order_by("id").iterator():
        yield write_record(read_position(puzzle.position)) | {
            "id": puzzle.code,
            "answers": puzzle.answers.split(),
            "theme": puzzle.theme,
            "rating": round(puzzle.rating),
            "confirmed_by": puzzle.proof,
        }
