"""Back to a decision in a finished match, with new cards to come."""

from accounts.models import Player
from game import matches
from game.engine.deal import Deal, Script
from game.engine.position import Position
from game.engine.state import Drew, Moved, SetBegan
from game.models import Match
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
    return matches.start(terms, unless=matches.same_under_way)
