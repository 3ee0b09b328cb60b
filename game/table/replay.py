"""A finished match as frames to step through, with both hands face up."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.utils.html import format_html_join
from django.utils.translation import gettext as _

from game.engine.cards import in_order
from game.engine.state import Pair, Step
from game.engine.view import view_for
from game.features import gathered
from game.table.layout import layout
from game.table.parts import Explanation, Faces, Parts, Text, changed, render_parts
from game.table.positions import turn_positions
from game.table.scene import scene
from game.table.shown_match import SeatedPlayer
from game.words.teller import Teller
from game.words.twists import twist_sentences


def replay_context(
    steps: Sequence[Step],
    seated: Sequence[SeatedPlayer],
    seat: int = 0,
    notes: Mapping[int, Text] = {},
    winner: int | None = None,
    forfeit: str = "",
    explained: Mapping[int, Explanation] = {},
) -> dict[str, Any]:
    """`seated` has the near side first. `notes` and `explained` comment on steps, by index.

    `winner` and `forfeit` are needed only for a match that was not played to its end.
    """
    names = (seated[seat].name, seated[1 - seat].name)
    scenes: list[Parts] = []
    for index, (event, state, _result) in enumerate(steps):
        parts = scene(view_for(state, seat), event, Teller(names), can_move=False)
        parts["near-backs"] = Faces(in_order(state.hands[seat]))
        parts["far-backs"] = Faces(in_order(state.hands[1 - seat]))
        parts["note"] = notes.get(index, Text(""))
        parts["why"] = explained.get(index, Explanation())
        scenes.append(parts)
    positions = turn_positions(steps, seat, seated[1].name)
    frames = format_html_join(
        "",
        '<template{} data-position="{}">{}</template>',
        (
            (
                " data-stop" if step.result else "",
                positions.get(index, ""),
                render_parts(changed(scenes[index - 1] if index else {}, scenes[index])),
            )
            for index, step in enumerate(steps)
        ),
    )
    shown = {
        "frames": frames,
        "last_step": len(steps) - 1,
        "panels": gathered(lambda feature: feature.replay_panels),
    }
    shown["twist"] = " ".join(twist_sentences(steps[0].state.twists, Teller(names)))
    return layout(scenes[0], seated) | shown | {"ending": _ending(steps, names, winner, forfeit)}


def _ending(steps: Sequence[Step], names: Pair[str], winner: int | None, forfeit: str) -> str:
    state = steps[-1].state
    if (winner := state.winner if winner is None else winner) is None:
        return ""
    if forfeit:
        return " ".join((forfeit, _("{name} won.").format(name=names[winner])))
    won, lost = state.sets_won[winner], state.sets_won[1 - winner]
    return _("{name} won the match, {won}–{lost}.").format(name=names[winner], won=won, lost=lost)
