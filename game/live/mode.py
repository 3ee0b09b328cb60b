from datetime import datetime
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.engine.game import Game
from game.live import absence, actions, clock, levels
from game.live.actions import FRIENDLY, RANKED
from game.live.levels import Progress
from game.live.models import LiveTable, RankedResult
from game.live.news import announce_change
from game.live.ratings import seats_in_words
from game.models import Ending, Match
from game.modes import Action, Mode, Outcome, register
from game.storage.rows import rows_where


def table_of(match: Match) -> LiveTable | None:
    return LiveTable.objects.filter(match=match).first()


class LiveMode(Mode):
    """For any mode that seats two people. Each of its matches gets a live table and a clock."""

    def first_deadline(self, match: Match) -> datetime:
        if match.clock <= 0:
            raise ValueError("The terms of a live match must give its clock.")
        return clock.first_deadline(match.clock)

    def begin(self, match: Match) -> None:
        if not hasattr(match, "live_table"):  # the lobby deals at a table that is already there
            actions.open_table_for(match)

    def played_elsewhere(self, match: Match) -> str:
        table = table_of(match)
        return table.get_absolute_url() if table else reverse("review", args=[match.code])

    def arrive(self, match: Match, seat: int) -> int | None:
        """A player opens the table. Given how many steps they have seen, it plays back the rest."""
        return None

    def standings(self, match: Match) -> tuple[str, str]:
        return seats_in_words(match)

    def after_move(self, match: Match, game: Game) -> dict[str, Any]:
        return clock.after_move(match, game)

    def settle(self, match: Match) -> None:
        LiveTable.objects.filter(match=match).update(is_playing=False)
        if match.ending == Ending.RESIGNED and (table := table_of(match)):
            announce_change(table)


@register
class Friendly(LiveMode):
    key = FRIENDLY

    def title(self, match: Match) -> str:
        is_equal = match.title_facts.get("equal_decks")
        return _("Friendly match, equal decks") if is_equal else _("Friendly match")

    def exit_url(self, match: Match) -> str:
        return reverse("lobby")

    def arrive(self, match: Match, seat: int) -> int | None:
        absence.note_seen(match, seat)
        return None

    def settle(self, match: Match) -> None:
        super().settle(match)
        absence.tell_the_loser(match)

    def quit_cost(self, match: Match) -> str:
        return _("Your opponent wins the match. It is a friendly, so no rating changes.")

    def outcome(self, match: Match, seat: int | None) -> Outcome:
        if seat is None or None in match.player_ids:
            return Outcome((Action(_("Lobby"), reverse("lobby")),))
        return Outcome(self.ways_on(match))

    def ways_on(self, match: Match) -> tuple[Action, ...]:
        rematch = Action(_("Rematch"), reverse("rematch", args=[match.code]), posts=True)
        return rematch, Action(_("Lobby"), reverse("lobby"))


@register
class Ranked(Friendly):
    key = RANKED

    def title(self, match: Match) -> str:
        is_equal = match.title_facts.get("equal_decks")
        return _("Ranked match, equal decks") if is_equal else _("Ranked match")

    def quit_cost(self, match: Match) -> str:
        return _("It counts as a loss, and your rating goes down.")

    def settle(self, match: Match) -> None:
        super().settle(match)
        levels.settle_ranked(match)

    def outcome(self, match: Match, seat: int | None) -> Outcome:
        outcome = super().outcome(match, seat)
        if seat is None:
            return outcome
        result = next(iter(rows_where(RankedResult, "match_id", match.pk)), None)
        if result is None:
            return outcome._replace(lines=(" ".join((_("No rating changes."), _daily_limit())),))
        if seat != match.winner:
            return outcome._replace(lines=(_("Rating −{points}.").format(points=result.lost),))
        if result.level_wins is None:
            return outcome._replace(lines=_why_no_level(match, result))
        rating = _("Rating +{points}.").format(points=result.gained)
        progress = Progress.after(result.level_wins)
        if progress.wins:
            to_go = ngettext(
                "{count} more win to level {level}.",
                "{count} more wins to level {level}.",
                progress.to_go,
            ).format(count=progress.to_go, level=progress.level + 1)
            return outcome._replace(lines=(rating, to_go))
        cards = tuple(card for card, row in levels.unlocks() if row.level == progress.level)
        news = _("You reach level {level}, and unlock:") if cards else _("You reach level {level}.")
        return outcome._replace(lines=(rating, news.format(level=progress.level)), cards=cards)


def _daily_limit() -> str:
    return ngettext(
        "Only {count} win a day over the same opponent counts.",
        "Only {count} wins a day over the same opponent count.",
        levels.WINS_A_DAY,
    ).format(count=levels.WINS_A_DAY)


def _why_no_level(match: Match, result: RankedResult) -> tuple[str, str]:
    why = _daily_limit()
    if not levels.was_contested(match):
        why = _("It ended before you had won a contested set.")
    if result.gained:
        return why, _("Rating +{points}. It earns no level.").format(points=result.gained)
    return why, _("It earns no rating or level.")
