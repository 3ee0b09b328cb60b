"""A scene is a list of lines. Each `says` something, and may have a speaker and a mood."""

from typing import Any, NamedTuple

from accounts.models import Player
from campaign.opponents.models import Opponent
from game.engine.errors import MalformedError, quoted
from game.models import portrait_url

Scene = list[dict[str, str]]
YOU = "you"
MOODS = ("glad", "sour", "startled")
MOST_LINES, LONGEST_LINE = 12, 240
PARTS = ("who", "mood", "says")


def read_scene(given: object) -> Scene:
    """Plain text stands for a line of the narrator's, and empty lines are dropped."""
    if not isinstance(given, list):
        given = [given or ""]
    lines = [_read_line(line, number) for number, line in enumerate(given, 1)]
    scene = [line for line in lines if "says" in line]
    if len(scene) > MOST_LINES:
        raise MalformedError(f"A scene has at most {MOST_LINES} lines, and this has {len(scene)}.")
    return scene


def _read_line(given: object, number: int) -> dict[str, str]:
    line: dict[str, Any] = given if isinstance(given, dict) else {"says": given}
    if unknown := sorted(line.keys() - PARTS):
        raise MalformedError(
            f"Line {number} can have “who”, “mood” and “says”, but not {quoted(unknown[0])}. Put "
            "text that has a colon or a comma in quotes."
        )
    if not all(isinstance(part, str) and "\0" not in part for part in line.values()):
        raise MalformedError(f"Line {number} must be plain text.")
    who, mood, says = (" ".join(line.get(part, "").split()) for part in PARTS)
    if mood.lower() not in ("", *MOODS):
        raise MalformedError(f"Line {number}: a mood is {', '.join(MOODS)}, not {quoted(mood)}.")
    if len(says) > LONGEST_LINE:
        raise MalformedError(
            f"Line {number} has {len(says)} characters; the limit is {LONGEST_LINE}."
        )
    parts = zip(PARTS, (who.lower(), mood.lower(), says), strict=True)
    return {part: value for part, value in parts if value}


def speakers_in(*scenes: Scene) -> set[str]:
    """The ids of the opponents who speak."""
    return {line.get("who", YOU) for scene in scenes for line in scene} - {YOU}


class Line(NamedTuple):
    says: str
    name: str = ""
    portrait_url: str = ""
    is_yours: bool = False


def staged(scene: Scene, player: Player | None) -> list[Line]:
    """A speaker who has been deleted since leaves their words to the narrator."""
    cast = Opponent.objects.in_bulk(speakers_in(scene), field_name="slug")
    lines = []
    for line in scene:
        who, mood = line.get("who", ""), f"#{line['mood']}" if "mood" in line else ""
        if who == YOU:
            face = player.portrait_url if player else portrait_url("player-1")
            lines.append(Line(line["says"], "", face + mood, is_yours=True))
        elif speaker := cast.get(who):
            lines.append(Line(line["says"], speaker.name, speaker.computer.portrait_url + mood))
        else:
            lines.append(Line(line["says"]))
    return lines
