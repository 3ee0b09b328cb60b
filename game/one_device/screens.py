"""What the one screen shows. A hand is sent only to someone who has asked to look at it.

The server keeps no note of who is looking. A page always begins behind the curtain, and the answer
to a move takes the hand away in its first frame if the turn has passed.
"""

from dataclasses import dataclass

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from game.engine.cards import HAND_SIZE
from game.models import Match
from game.pacing import READ_MOVE
from game.table.parts import Controls, HandCard, Part, Parts
from game.table.shown_match import names_of, seated_players
from game.table.updates import Frame, TableUpdates
from game.words.teller import Teller

NO_HAND: Parts = {
    **{f"hand-{index}": HandCard(index + 1, None) for index in range(HAND_SIZE)},
    "controls": Controls(False),
}


@dataclass(frozen=True)
class Name(Part):
    template, partial = "game/one_device/parts.html", "name"
    text: str


@dataclass(frozen=True)
class Portrait(Part):
    template, partial = "game/one_device/parts.html", "portrait"
    address: str


@dataclass(frozen=True)
class Curtain(Part):
    """With no `name`, it is open. `news` is the result of a set that has just ended."""

    template, partial = "game/one_device/parts.html", "curtain"
    name: str = ""
    portrait: str = ""
    news: str = ""


def has_open_hands(match: Match) -> bool:
    return all(match.game.deal.twists.open_hands)


def _seats(match: Match, near: int) -> Parts:
    parts: Parts = {}
    for side, player in zip(("near", "far"), seated_players(match, near), strict=True):
        parts |= {
            f"{side}-name": Name(player.name),
            f"{side}-portrait": Portrait(player.portrait_url),
        }
    return parts


def near_seat(match: Match) -> int:
    """The table turns, so that the board of whoever is to move lies next to their hand."""
    return match.game.state.turn if match.winner is None else match.winner


def looking(match: Match) -> Frame:
    """For the seat to move, who is holding the device."""
    seat = match.game.state.turn
    parts = TableUpdates(match, seat).parts() | _seats(match, seat) | {"curtain": Curtain()}
    return Frame(parts, Teller(names_of(match)).whose_turn(seat))


def for_both(match: Match, news: str = "") -> Frame:
    """The table as both people may see it."""
    if has_open_hands(match) and not match.ending:
        return looking(match)
    seat = near_seat(match)
    parts = TableUpdates(match, None, seat).parts() | _seats(match, seat) | NO_HAND
    if match.ending:
        return Frame(parts | {"curtain": Curtain()})
    mover = seated_players(match, seat)[0]
    say = _("Pass the device to {name}.").format(name=mover.name)
    return Frame(parts | {"curtain": Curtain(mover.name, mover.portrait_url, news)}, say)


def whole(match: Match, frame: Frame, notice: str = "") -> SafeString:
    return TableUpdates(match, None).update(None, [frame], notice)


def after_move(match: Match, mover: int, version: int, step_count: int) -> SafeString:
    if match.game.state.turn == mover and not match.ending:
        return TableUpdates(match, mover).since(version, step_count)
    both = TableUpdates(match, None, mover)
    put_down = Frame(both.parts_at(step_count - 1) | NO_HAND)
    *frames, last = both.frames_since(version, step_count)
    if match.ending:
        frames.append(for_both(match)._replace(say=last.say, sound=last.sound))
    else:
        ended = [step.result for step in match.game.steps[step_count:] if step.result]
        news = both.teller.result(ended[-1]) if ended else ""
        frames += [last._replace(pause=READ_MOVE), for_both(match, news)]
    return both.update(version, [put_down, *frames])
