"""The things that an opponent reacts to, and how to find them in a match."""

from typing import NamedTuple

from game.engine.board import was_rescued
from game.engine.rules import SETS_TO_WIN, TARGET
from game.engine.state import Moved, Reason, SetResult, Step
from game.models import COMPUTER_SEAT

GLAD, SOUR, STARTLED = "glad", "sour", "startled"


class Occasion(NamedTuple):
    """`when` is for authors. `mood` names a face in a shipped portrait."""

    when: str
    mood: str = ""


OCCASIONS = {
    "greeting": Occasion("A match begins"),
    "rematch": Occasion("A rematch begins"),
    "losing_streak": Occasion("They have lost two running"),
    "winning_streak": Occasion("They have won two running"),
    "last_credits": Occasion("They stake their whole purse"),
    "own_bust": Occasion("They go bust", SOUR),
    "player_bust": Occasion("The player goes bust", GLAD),
    "own_rescue": Occasion("They come back from over 20", GLAD),
    "player_rescue": Occasion("The player comes back from over 20", STARTLED),
    "own_twenty": Occasion("They stand on 20", GLAD),
    "player_twenty": Occasion("The player stands on 20", STARTLED),
    "own_yellow": Occasion("They play a yellow card", GLAD),
    "player_yellow": Occasion("The player plays a yellow card", STARTLED),
    "tie": Occasion("A set is tied", STARTLED),
    "own_match_point": Occasion("They reach match point first", GLAD),
    "player_match_point": Occasion("The player reaches it first", SOUR),
    "decider": Occasion("It becomes two sets all"),
    "winning": Occasion("They win the match", GLAD),
    "losing": Occasion("They lose the match", SOUR),
    "cleaned_out": Occasion("They lose their last credit", STARTLED),
}


def occasions_at(step: Step) -> list[str]:
    """What this step gives them to remark on, the weightiest first. The match's end is apart."""
    event, state, result = step
    if result:
        return [] if state.winner is not None else _after_a_set(step, result)
    if not isinstance(event, Moved):
        return []
    whose, total = _whose(event.seat), state.totals[event.seat]
    if event.move.card is None:
        return [f"{whose}_twenty"] if event.move.stands and total == TARGET else []
    is_rescue = was_rescued(state.boards[event.seat])
    happened = {f"{whose}_yellow": event.move.card.is_yellow, f"{whose}_rescue": is_rescue}
    return [occasion for occasion, did in happened.items() if did]


def mood_at(step: Step) -> str:
    if (result := step.result) and result.winner is not None:
        return GLAD if result.winner == COMPUTER_SEAT else SOUR
    return next((OCCASIONS[occasion].mood for occasion in occasions_at(step)), "")


def _after_a_set(step: Step, result: SetResult) -> list[str]:
    if result.winner is None:
        return ["tie"]
    found, loser = [], 1 - result.winner
    if step.state.sets_won[result.winner] == SETS_TO_WIN - 1:
        is_level = step.state.sets_won[loser] == SETS_TO_WIN - 1
        found.append("decider" if is_level else f"{_whose(result.winner)}_match_point")
    if result.reason is Reason.BUST and step.event.seat == loser:  # not pushed over by a flip
        found.append(f"{_whose(loser)}_bust")
    return found


def _whose(seat: int) -> str:
    return "own" if seat == COMPUTER_SEAT else "player"
