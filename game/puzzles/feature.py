from collections.abc import Iterator

from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.models import Player
from game.features import Feature, Figure, ManualSection, NavLink, Panel, PlayerData, register
from game.puzzles.actions import solver_of
from game.puzzles.guide import ADVICE
from game.puzzles.models import PuzzleAttempt, PuzzleFlag, Solver, StudiedMatch
from game.puzzles.views import rating_in_words

MISTAKE_FIELDS = ("step", "theme", "points", "due_at", "right_in_a_row")


@register
class Puzzles(Feature):
    navigation = [NavLink(35, "puzzle_overview", gettext_lazy("Puzzles"))]
    home_panels = [Panel(6, "game/puzzles/home.html")]
    player_data = [
        PlayerData(
            "puzzle_rating",
            Solver,
            ("rating", "attempts", "solved", "streak", "best_streak"),
            on_a_leaderboard=Q(best_streak__gt=0),
        ),
        PlayerData("puzzles", PuzzleAttempt, ("puzzle__code", "move", "is_right", "gain", "at")),
        PlayerData("puzzle_flags", PuzzleFlag, ("puzzle__code", "note", "at"), keeps_guest=False),
        PlayerData(
            "mistakes",
            StudiedMatch,
            ("match__code", *(f"mistakes__{name}" for name in MISTAKE_FIELDS)),
            keeps_guest=False,
        ),
    ]

    def profile(self, player: Player) -> Iterator[Figure | Panel]:
        if (solver := solver_of(player)).attempts:
            rating = rating_in_words(solver)
            yield Figure(25, _("Puzzle rating"), rating, reverse("puzzle_overview"))
        yield Panel(15, "game/puzzles/profile.html")

    def public_profile(self, player: Player) -> Iterator[Figure]:
        if (solver := solver_of(player)).attempts:
            yield Figure(25, _("Puzzle rating"), rating_in_words(solver))

    def manual_sections(self) -> Iterator[ManualSection]:
        yield ManualSection(
            5, "strategy", _("Strategy"), "game/puzzles/guide.html", {"all": ADVICE}
        )
        yield ManualSection(15, "puzzles", _("Puzzles"), "game/puzzles/manual.html")
