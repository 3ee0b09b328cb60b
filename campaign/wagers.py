from campaign.amounts import credits_text
from game.models import HUMAN_SEAT, Match
from game.modes import Mode


class WageredMode(Mode):
    """A mode whose matches are played for a stake."""

    def quit_cost(self, match: Match) -> str:
        return f"You will lose your stake of {credits_text(match.stake)}."

    def facts(self, match: Match) -> tuple[tuple[str, str], ...]:
        return (("Stake", f"{match.stake:,}"),)

    def money_line(self, match: Match) -> str:
        return f"You {'win' if match.winner == HUMAN_SEAT else 'lose'} {credits_text(match.stake)}."
