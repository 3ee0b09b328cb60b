"""Back to a decision in a finished match, with new cards to come."""

from accounts.models import Player
from game import matches
from game.engine.deal import Deal, Script
from game.engine.position import Position
from game.engine.state import Drew, Moved, SetBegan
from game.models import HUMAN_SEAT, Ending, Match
from game.practice.opponents import OPPONENTS

MODE = "second try"


def start(player: Player, match: Match, seat: int, step: int) -> Match:
    """Replays the set up to the move at `step`, with the person in the place of `seat`."""
    steps, old = match.game.steps[:step], match.game.deal
    first = max(index for index, each in enumerate(steps) if isinstance(each.event, SetBegan))
    state, events = steps[first].state, [each.event for each in steps[first:]]
    before = old.position if first == 0 else Position(state.sets_won)
    other = 1 - seat
    position = Position(
        (before.sets_won[seat], before.sets_won[other]),
        (before.layouts[seat], before.layouts[other]),
        (before.stood[seat], before.stood[other]),
        ties=state.set_number - 1 - sum(state.sets_won),
    )
    hands = (state.hands[seat], state.hands[other])
    draws = tuple(event.value for event in events if isinstance(event, Drew))
    script = Script(hands, (len(hands[0]), len(hands[1])), int(state.starter != seat), (draws,))
    twists = old.twists.from_the_other_seat() if seat else old.twists
    terms = matches.Terms(
        MODE,
        (player, match.opponent or OPPONENTS["master"].computer),
        Deal(matches.new_seed(), ((), ()), old.rules, position, script, twists),
        allows_auto_stand=False,
        moves=[event.move for event in events if isinstance(event, Moved)],
    )
    return matches.start(terms, unless=_same_try_under_way)


def _same_try_under_way(new: Match) -> Match | None:
    """Two decisions of one turn have the same deal, and differ in the moves replayed."""
    alike = (
        old for old in matches.under_way(new.player0, MODE) if matches.is_dealt_alike(old, new)
    )
    return next((old for old in alike if first_own_step(old) == first_own_step(new)), None)


def first_own_step(match: Match) -> int:
    """Where the replayed moves end. The version counts the person's own, and a resignation."""
    steps = match.game.steps
    moves = [
        i for i, s in enumerate(steps) if isinstance(s.event, Moved) and s.event.seat == HUMAN_SEAT
    ]
    own = match.version - (match.ending == Ending.RESIGNED)
    return moves[-own] if own else len(steps)
