"""Times the next puzzle beside a solo move, on a new site and on one with many more."""

import re
import time
from statistics import median

from django.db import transaction

from accounts.models import Player
from game.puzzles.models import Puzzle, PuzzleAttempt
from tests.load.clients import Browser, SoloPlayer
from tests.load.scale import _copy
from tests.load.site import new_member

WARM_UP, SAMPLES, GAP = 150, 250, 0.03
PUZZLES, ATTEMPTS, OWN_ATTEMPTS, PLAYERS = 100_000, 1_000_000, 10_000, 1000


@transaction.atomic
def grow(solver):
    """The solver has already answered a tenth of the puzzles, so the search must pass those."""
    first, shipped = Puzzle.objects.earliest("id"), Puzzle.objects.count()
    position = f"(SELECT position FROM game_puzzle WHERE id = {first.pk} + n % {shipped})"
    rating = "600 + n * 7919 % 150000 / 100.0"
    _copy(first, PUZZLES - shipped, code="'c' || n", position=position, rating=rating)
    before = Player.objects.latest("id").pk
    _copy(solver, PLAYERS, username="'crowd' || n")
    own, copies = PuzzleAttempt.objects.earliest("id"), Puzzle.objects.get(code="c1").pk
    _copy(own, OWN_ATTEMPTS, puzzle_id=f"{copies} + n * 9")
    someone, any_puzzle = f"{before} + 1 + n % {PLAYERS}", f"{copies} + n / 11"
    _copy(own, ATTEMPTS - OWN_ATTEMPTS, player_id=someone, puzzle_id=any_puzzle)


def measure(port, session, set_up):
    """Median milliseconds for the next puzzle, its answer, and a solo move, taken in turn."""
    solver = Browser(port, session)
    solver.request("/puzzles/")
    solo = SoloPlayer(port, new_member()[1], lambda b: b.request("/practice/", set_up))
    asked, answered, moved = [], [], []

    def timed(times, *request):
        time.sleep(GAP)
        began = time.perf_counter()
        page = solver.request(*request, htmx=True)
        times.append(time.perf_counter() - began)
        return page

    for _ in range(WARM_UP + SAMPLES):
        address = re.search(r'hx-post="(.*?)"', timed(asked, "/puzzles/"))[1]
        timed(answered, address, {"move": "end"})
        time.sleep(GAP)
        moved.append(solo.step()[0])
    return [1000 * median(times[WARM_UP:]) for times in (asked, answered, moved)]
