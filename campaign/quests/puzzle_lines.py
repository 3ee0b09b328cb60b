"""Every way through a puzzle that needs no luck: its scripted cards, and the opponent's replies."""

from collections import deque
from collections.abc import Iterator

from campaign.conditions.goals import Challenge
from campaign.conditions.story import story_of
from campaign.quests.solutions import earns
from game.bots.players import Bot
from game.bots.simulation import movers_view
from game.engine.game import Game
from game.engine.state import Drew, SetBegan
from game.models import COMPUTER_SEAT


class TooManyLinesError(Exception):
    """The search was stopped before it had seen them all."""


def is_on_script(game: Game) -> bool:
    scripted, left = iter(game.deal.script.draws), 0
    for step in game.steps:
        if isinstance(step.event, SetBegan):
            left = len(next(scripted, ()))
        elif isinstance(step.event, Drew) and (left := left - 1) < 0:
            return False
    return True


def winning_lines(game: Game, opponent: Bot, challenge: Challenge, most: int) -> Iterator[Game]:
    """Shortest first. It looks at `most` positions."""
    waiting = deque([game])
    for _ in range(most):
        if not waiting:
            return
        game = waiting.popleft()
        while game.state.awaits_move and game.state.turn == COMPUTER_SEAT:
            game = game.after(opponent(movers_view(game)))
        if not is_on_script(game):
            continue
        if earns(game, challenge):
            yield game
        elif challenge.judge(story_of(game.steps), game.state.winner).status != "missed":
            waiting += [game.after(move) for move in movers_view(game).legal_moves]
    if waiting:
        raise TooManyLinesError
