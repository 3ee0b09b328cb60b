"""Which puzzle comes next. It is one walk along an index, however many there are."""

import random

from game.puzzles.models import Puzzle, PuzzleAttempt, Solver

# A little below the player, who then solves about three in five.
EASIER_BY, SPREAD = 70, 90
STREAK_BEGINS_AT, STREAK_STEP = 800, 45


def nearest(rating: float, player: int | None, theme: str = "") -> Puzzle | None:
    """One that is new to the player if there is any, and just above this rating if it can be."""
    # Written out, since building this query would cost several times as much as running it.
    offered = f"SELECT * FROM {Puzzle._meta.db_table} p WHERE NOT is_retired"
    offered += " AND theme = %(theme)s" * bool(theme)
    unseen = (
        f"{offered} AND NOT EXISTS (SELECT 1 FROM {PuzzleAttempt._meta.db_table} a"
        " WHERE a.player_id = %(player)s AND a.puzzle_id = p.id)"
    )
    values = {"rating": rating, "player": player or 0, "theme": theme}
    for among in (unseen, offered):
        for side in (">= %(rating)s ORDER BY rating", "< %(rating)s ORDER BY rating DESC"):
            for puzzle in Puzzle.objects.raw(f"{among} AND rating {side} LIMIT 1", values):
                return puzzle
    return None


def aim_for(rating: float, dice: random.Random) -> float:
    return dice.gauss(rating - EASIER_BY, SPREAD)


def next_for(solver: Solver, theme: str = "") -> Puzzle | None:
    """Reloading gives a player the same one, so that a hard puzzle cannot be passed over."""
    dice = random.Random(f"{solver.pk}/{solver.answered}" if solver.pk else None)
    return nearest(aim_for(solver.rating, dice), solver.pk, theme)


def next_in_streak(solver: Solver) -> Puzzle | None:
    """Everyone's run grows harder at the same rate, whatever their rating."""
    dice = random.Random(f"{solver.pk}/{solver.answered}")
    return nearest(dice.gauss(STREAK_BEGINS_AT + STREAK_STEP * solver.streak, 30), solver.pk)
