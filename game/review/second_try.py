"""Back to a decision in a finished match, with new cards to come."""

from accounts.models import Player
from game import matches, practice
from game.engine.deal import Deal, Script
from game.engine.position import Position
from game.engine.state import Drew, Moved, SetBegan
from game.models import HUMAN_SEAT, Match
from game.modes import register


def start(player: Player, match: Match, seat: int, step: int) -> Match:
    """Replays the set up to the move at `step`, with the person in the place of `seat`."""
    steps, old = match.game.steps[:step], match.game.deal
    first = max(index for index, each in enumerate(steps) if isinstance(each.event, SetBegan))
    state, events = steps[first].state, [each.event for each in steps[first:]]
    before = old.position if first == 0 else Position(state.sets_won)
    other = 1 - seat
    position = Position(*((pair[seat], pair[other]) for pair in before))  # type: ignore[arg-type]
    hands = (state.hands[seat], state.hands[other])
    draws = tuple(event.value for event in events if isinstance(event, Drew))
    script = Script(hands, (len(hands[0]), len(hands[1])), int(state.starter != seat), (draws,))
    retry = matches.prepare(
        player,
        match.opponent or practice.OPPONENTS["master"].computer,
        Deal(matches.new_seed(), ((), ()), old.rules, position, script),
        [event.move for event in events if isinstance(event, Moved)],
        mode=SecondTry.key,
        title="Second try",
        allows_auto_stand=False,
    )
    return matches.save_as_only(retry, replace=True)


@register
class SecondTry(practice.Practice):
    key = "second try"

    def again(self, match: Match) -> Match:
        assert match.player0
        scripted = len(match.game.deal.script.draws[0])
        draws = [i for i, each in enumerate(match.game.steps) if isinstance(each.event, Drew)]
        return start(match.player0, match, HUMAN_SEAT, draws[scripted - 1] + 1)
