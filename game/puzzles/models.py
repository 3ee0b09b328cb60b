from django.db import models
from django.urls import reverse

from accounts.models import Player
from game.bots.puzzles.themes import Theme
from game.models import Match
from game.puzzles.ratings import NEW_PLAYER, NEW_PUZZLE_DOUBT
from game.storage.secrets import KeepsSecrets

THEMES = [(theme.value, theme.value) for theme in Theme]


class Puzzle(KeepsSecrets, models.Model):
    code = models.CharField(max_length=10, unique=True)
    position = models.TextField()
    answers = models.CharField(max_length=120)
    theme = models.CharField(max_length=20, choices=THEMES)
    proof = models.CharField("confirmed by", max_length=10)
    rating = models.FloatField()
    doubt = models.FloatField(default=NEW_PUZZLE_DOUBT)
    attempts = models.PositiveIntegerField("rated attempts", default=0)
    solved = models.PositiveIntegerField(default=0)
    is_retired = models.BooleanField(
        "retired", default=False, help_text="It is given to nobody, and rates nobody."
    )

    secret_names = ("position", "answers", "theme")

    class Meta:
        app_label = "game"
        indexes = [
            models.Index(fields=["rating"], name="puzzles_by_rating"),
            models.Index(fields=["theme", "rating"], name="puzzles_by_theme"),
        ]

    def __str__(self) -> str:
        return f"Puzzle {self.code}"

    def get_absolute_url(self) -> str:
        return reverse("puzzle", args=[self.code])


class Solver(models.Model):
    """A player's rating, and their streak. `streak_puzzle` is empty unless a run is under way."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    rating = models.FloatField(default=NEW_PLAYER.value)
    doubt = models.FloatField(default=NEW_PLAYER.doubt)
    attempts = models.PositiveIntegerField(default=0)
    solved = models.PositiveIntegerField(default=0)
    # Puzzles answered in any way. It moves the choice of the next one on.
    answered = models.PositiveIntegerField(default=0)
    streak = models.PositiveIntegerField(default=0)
    streak_puzzle = models.ForeignKey(Puzzle, models.SET_NULL, null=True, related_name="+")
    best_streak = models.PositiveIntegerField(default=0)
    best_streak_at = models.DateTimeField(null=True)

    class Meta:
        app_label = "game"
        indexes = [models.Index(fields=["-best_streak", "best_streak_at"], name="best_streaks")]

    def __str__(self) -> str:
        return f"{self.player}: {self.rating:.0f}"


class PuzzleAttempt(models.Model):
    """A player's first answer to a puzzle, and no later one. `gain` is set if it was rated."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    puzzle = models.ForeignKey(Puzzle, models.CASCADE, related_name="+")
    move = models.CharField(max_length=10)
    is_right = models.BooleanField()
    gain = models.SmallIntegerField(null=True)
    at = models.DateTimeField(auto_now_add=True)

    class Meta:
        app_label = "game"
        constraints = [
            models.UniqueConstraint(fields=["player", "puzzle"], name="one_first_answer")
        ]

    def __str__(self) -> str:
        return f"{self.player} at {self.puzzle}"


class PuzzleFlag(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    puzzle = models.ForeignKey(Puzzle, models.CASCADE, related_name="flags")
    note = models.CharField(max_length=200, blank=True)
    at = models.DateTimeField(auto_now_add=True)

    class Meta:
        app_label = "game"
        verbose_name = "flag"
        constraints = [models.UniqueConstraint(fields=["player", "puzzle"], name="one_flag_each")]

    def __str__(self) -> str:
        return f"Flagged by {self.player}"


class StudiedMatch(models.Model):
    """A reviewed match whose mistakes have been noted for one of its players, even if none."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    match = models.ForeignKey(Match, models.CASCADE, related_name="+")

    class Meta:
        app_label = "game"
        constraints = [models.UniqueConstraint(fields=["player", "match"], name="studied_once")]

    def __str__(self) -> str:
        return f"{self.player} in match {self.match_id}"


class Mistake(models.Model):
    """A graded decision. It has a `due_at` for as long as it is to come back as a puzzle."""

    studied = models.ForeignKey(StudiedMatch, models.CASCADE, related_name="mistakes")
    step = models.PositiveSmallIntegerField()
    theme = models.CharField(max_length=20, choices=THEMES)
    points = models.PositiveSmallIntegerField()
    due_at = models.DateTimeField(null=True)
    right_in_a_row = models.PositiveSmallIntegerField(default=0)

    class Meta:
        app_label = "game"

    def __str__(self) -> str:
        return f"Step {self.step} of {self.studied}"
