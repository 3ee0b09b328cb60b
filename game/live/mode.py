from typing import Any

from django.urls import reverse

from game.engine.game import Game
from game.live import clock, levels
from game.live.levels import Progress
from game.live.models import LiveTable, RankedResult
from game.live.news import announce_change
from game.live.tables import FRIENDLY, RANKED
from game.models import Ending, Match
from game.modes import Action, Mode, Outcome, register


def table_of(match: Match) -> LiveTable | None:
    return LiveTable.objects.filter(match=match).first()


@register
class Friendly(Mode):
    key = FRIENDLY

    def played_elsewhere(self, match: Match) -> str:
        table = table_of(match)
        return table.get_absolute_url() if table else reverse("review", args=[match.code])

    def exit_url(self, match: Match) -> str:
        return reverse("lobby")

    def quit_cost(self, match: Match) -> str:
        return "Your opponent wins the match. It is a friendly, so no rating changes."

    def after_move(self, match: Match, game: Game) -> dict[str, Any]:
        return clock.after_move(match, game)

    def settle(self, match: Match) -> None:
        LiveTable.objects.filter(match=match).update(is_playing=False)
        if match.ending == Ending.RESIGNED and (table := table_of(match)):
            announce_change(table)

    def outcome(self, match: Match, seat: int | None) -> Outcome:
        lobby = Action("Lobby", reverse("lobby"))
        if seat is None or None in (match.player0_id, match.player1_id):
            return Outcome((lobby,))
        return Outcome(
            (Action("Rematch", reverse("rematch", args=[match.code]), posts=True), lobby)
        )


@register
class Ranked(Friendly):
    key = RANKED

    def quit_cost(self, match: Match) -> str:
        return "It counts as a loss, and your rating goes down."

    def settle(self, match: Match) -> None:
        super().settle(match)
        levels.settle_ranked(match)

    def outcome(self, match: Match, seat: int | None) -> Outcome:
        outcome = super().outcome(match, seat)
        if seat is None:
            return outcome
        too_many = f"Only {levels.WINS_A_DAY} wins a day over the same opponent count."
        if (result := RankedResult.objects.filter(match=match).first()) is None:
            return outcome._replace(lines=(f"No rating changes. {too_many}",))
        if seat != match.winner:
            return outcome._replace(lines=(f"Rating \u2212{result.lost}.",))
        rating = f"Rating +{result.gained}."
        if result.level_wins is None:
            too_soon = "It ended before you had won a contested set."
            earns = (
                f"{rating} It earns no level." if result.gained else "It earns no rating or level."
            )
            why = too_many if levels.was_contested(match) else too_soon
            return outcome._replace(lines=(why, earns))
        progress = Progress.after(result.level_wins)
        if progress.wins:
            wins = f"{progress.to_go} more win{'s' * (progress.to_go > 1)}"
            return outcome._replace(lines=(rating, f"{wins} to level {progress.level + 1}."))
        cards = tuple(card for card, row in levels.unlocks() if row.level == progress.level)
        news = f"You reach level {progress.level}{', and unlock:' if cards else '.'}"
        return outcome._replace(lines=(rating, news), cards=cards)
