"""Answering a puzzle: for a rating, for practice, or in a streak."""

from datetime import timedelta

from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Player
from game.engine.moves import Move
from game.errors import RefusedError
from game.puzzles.choosing import next_in_streak
from game.puzzles.models import Puzzle, PuzzleAttempt, PuzzleFlag, Solver
from game.puzzles.ratings import Rating
from game.storage.rows import rows_where

SECOND_PRESS_WITHIN = timedelta(seconds=30)


def solver_of(player: Player | None) -> Solver:
    """It is not stored until they have answered one."""
    stored = rows_where(Solver, "player_id", player.pk) if player else []
    return stored[0] if stored else Solver(player=player)


def is_right(puzzle: Puzzle, move: Move) -> bool:
    return str(move) in puzzle.answers.split()


@transaction.atomic
def answer(player: Player, puzzle: Puzzle, move: Move, *, rated: bool) -> PuzzleAttempt | None:
    """Keeps it if it is the player's first at this puzzle. A second press gets that one again.

    An unrated answer is a first attempt too, or practice would be a way to look an answer up.
    """
    player.lock()
    solver, was_right = solver_of(player), is_right(puzzle, move)
    if first := PuzzleAttempt.objects.filter(player=player, puzzle=puzzle).first():
        if first.move == str(move) and timezone.now() - first.at < SECOND_PRESS_WITHIN:
            return first
        Solver.objects.filter(pk=player.pk).update(answered=F("answered") + 1)
        return None
    gain = _rate(solver, puzzle, was_right) if rated and not puzzle.is_retired else None
    solver.answered += 1
    solver.save()
    return PuzzleAttempt.objects.create(
        player=player, puzzle=puzzle, move=str(move), is_right=was_right, gain=gain
    )


def _rate(solver: Solver, puzzle: Puzzle, was_right: bool) -> int:
    own, other = Rating(solver.rating, solver.doubt), Rating(puzzle.rating, puzzle.doubt)
    solver.rating, solver.doubt = own.after(other, has_won=was_right)
    solver.attempts, solver.solved = solver.attempts + 1, solver.solved + was_right
    now = other.after(own, has_won=not was_right)
    # As a change, since others may be answering the same puzzle.
    Puzzle.objects.filter(pk=puzzle.pk).update(
        rating=F("rating") + (now.value - other.value),
        doubt=now.doubt,
        attempts=F("attempts") + 1,
        solved=F("solved") + int(was_right),
    )
    return round(solver.rating) - round(own.value)


@transaction.atomic
def begin_streak(player: Player) -> None:
    """A run that is under way goes on."""
    player.lock()
    solver = solver_of(player)
    if solver.streak_puzzle is None:
        solver.streak = 0
    if solver.streak_puzzle is None or solver.streak_puzzle.is_retired:
        solver.streak_puzzle = next_in_streak(solver)
        solver.save()


@transaction.atomic
def answer_in_streak(player: Player, puzzle: Puzzle, move: Move) -> Solver:
    player.lock()
    if (solver := solver_of(player)).streak_puzzle_id != puzzle.pk:
        if _was_just_answered(player, puzzle, move):
            return solver
        raise RefusedError(_("Your streak had already moved on from that puzzle."))
    answer(player, puzzle, move, rated=False)
    solver, was_right = solver_of(player), is_right(puzzle, move)
    solver.streak += was_right
    if solver.streak > solver.best_streak:
        solver.best_streak, solver.best_streak_at = solver.streak, timezone.now()
    solver.streak_puzzle = next_in_streak(solver) if was_right else None
    solver.save()
    return solver


def _was_just_answered(player: Player, puzzle: Puzzle, move: Move) -> bool:
    own = PuzzleAttempt.objects.filter(player=player, puzzle=puzzle, move=str(move))
    return own.filter(at__gt=timezone.now() - SECOND_PRESS_WITHIN).exists()


def flag(player: Player, puzzle: Puzzle, note: str) -> None:
    if not PuzzleAttempt.objects.filter(player=player, puzzle=puzzle).exists():
        raise RefusedError(_("Answer the puzzle before you flag it."))
    PuzzleFlag.objects.update_or_create(player=player, puzzle=puzzle, defaults={"note": note})
