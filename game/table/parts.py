"""The table in parts. Each is a small value that renders to one element with an id."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from html import escape
from typing import ClassVar

from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language, gettext_noop
from django.utils.translation import gettext as _

from game.engine.board import Placed
from game.engine.cards import Card
from game.engine.moves import Move
from game.engine.numbers import signed
from game.engine.rules import TARGET
from game.features import Highlight
from game.modes import ComingSet, Goal, Guide, Outcome
from game.widgets.faces import spoken


@dataclass(frozen=True)
class Part:
    template: ClassVar[str] = "game/table/parts.html"
    partial: ClassVar[str]

    @cached_property
    def rendered(self) -> dict[tuple[str, str | None], SafeString]:
        """By id and language. Most parts are shared, and this spares hashing them."""
        return {}


Parts = dict[str, Part]


def render_part(element_id: str, part: Part, language: str | None = None) -> SafeString:
    """In the active language. A caller with many parts saves time by naming it."""
    if type(part) is Text:  # sentences seldom repeat, and would push the rest out of the cache
        return SafeString(f'<p id="{element_id}" class="{part.look}">{escape(part.text)}</p>')
    if type(part) is PastSets:  # these seldom repeat either, so a template is not worth its cost
        lines = "".join(f'<li class="{look}">{escape(text)}</li>' for look, text in part.lines)
        label = escape(_("Finished sets"))
        return SafeString(f'<ol id="{element_id}" class="plain" aria-label="{label}">{lines}</ol>')
    language = language or get_language()
    if (html := part.rendered.get((element_id, language))) is None:
        html = part.rendered[element_id, language] = _render_partial(element_id, part, language)
    return html


@lru_cache(maxsize=16_384)
def _render_partial(element_id: str, part: Part, language: str) -> SafeString:
    html = render_to_string(f"{part.template}#{part.partial}", {"id": element_id, "part": part})
    return mark_safe(" ".join(html.split()).replace("> <", "><"))


def render_parts(parts: Parts, language: str | None = None) -> SafeString:
    language = language or get_language()
    return SafeString("".join([render_part(key, part, language) for key, part in parts.items()]))


def changed(shown: Parts, parts: Parts) -> Parts:
    return {
        key: part
        for key, part in parts.items()
        if (was := shown.get(key)) is not part and was != part
    }


@dataclass(frozen=True)
class Faces(Part):
    partial = "faces"
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Slot(Part):
    partial = "slot"
    placed: Placed | None = None
    is_newest: bool = False


@dataclass(frozen=True)
class Status(Part):
    partial = "status"
    text: str
    has_turn: bool


@dataclass(frozen=True)
class SetNumber(Part):
    partial = "set-number"
    number: int


@dataclass(frozen=True)
class SetsWon(Part):
    partial = "sets-won"
    count: int


@dataclass(frozen=True)
class Total(Part):
    partial = "total"
    points: int
    look: str
    caption: str


@dataclass(frozen=True)
class Text(Part):
    text: str
    look: str = ""


@dataclass(frozen=True)
class PastSets(Part):
    partial = "past-sets"
    # For each set: its winner's name, if a spectator reads this, the two totals, and its look.
    sets: tuple[tuple[str, int, int, str], ...]

    @property
    def lines(self) -> list[tuple[str, str]]:
        # The first release gave only a word and the totals.
        sets = [each if each[3:] else ("", each[1], each[2], each[0].lower()) for each in self.sets]
        return [(look, _past_set(name, near, far, look)) for name, near, far, look in sets]


PAST_SETS = {
    "tie": gettext_noop("Tie {score}"),
    "won": gettext_noop("Won {score}"),
    "lost": gettext_noop("Lost {score}"),
}


def _past_set(winner: str, near: int, far: int, look: str) -> str:
    score = "–".join(_("bust") if total > TARGET else signed(total) for total in (near, far))
    return (_("{name} won {score}") if winner else _(PAST_SETS[look])).format(
        name=winner, score=score
    )


@dataclass(frozen=True)
class Backs(Part):
    partial = "backs"
    count: int

    @property
    def cards(self) -> range:
        return range(self.count)


@dataclass(frozen=True)
class Option:
    move: Move
    total: int
    look: str


@dataclass(frozen=True)
class HandCard(Part):
    """It has options only while it can be played."""

    partial = "hand-card"
    key: int
    card: Card | None
    options: tuple[Option, ...] = ()
    note: str = ""

    @property
    def is_promising(self) -> bool:
        return any(option.look == "good" for option in self.options)

    @property
    def label(self) -> str:
        """What a screen reader says of a card that can be played."""
        assert self.card
        words = {
            1: _("Play {card}, making {first}"),
            2: _("Play {card}, making {first} or {second}"),
            4: _("Play {card}, making {first} or {second} or {third} or {fourth}"),
        }[len(self.options)]
        places = ("first", "second", "third", "fourth")
        totals = {place: option.total for place, option in zip(places, self.options, strict=False)}
        return words.format(card=spoken(self.card), **totals)


@dataclass(frozen=True)
class Controls(Part):
    partial = "controls"
    can_move: bool


@dataclass(frozen=True)
class Facts(Part):
    partial = "facts"
    facts: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Goals(Part):
    partial = "goals"
    goals: tuple[Goal, ...]

    @property
    def next_goal(self) -> Goal:
        """Rank 0 is not a medal but what the match must meet, and always comes first."""
        return min(
            self.goals, key=lambda g: (g.rank > 0, not _is_aim(g), g.status != "open", g.is_held)
        )


def _is_aim(goal: Goal) -> bool:
    return goal.is_chosen and goal.status != "missed"


@dataclass(frozen=True)
class Result(Part):
    partial = "result"
    outcome: Outcome | None = None
    look: str = ""
    score: str = ""
    reason: str = ""
    goals: tuple[Goal, ...] = ()
    invites_guest: bool = False
    review_url: str = ""
    portrait: str = ""
    highlights: tuple[Highlight, ...] = ()

    @cached_property
    def leading(self) -> list[Goal]:
        """What the match had to meet, and the medals that it earned, new ones first."""
        shown = [goal for goal in self.goals if not goal.rank or goal.status == "met"]
        return sorted(shown, key=lambda goal: (goal.rank > 0, goal.is_held))

    @cached_property
    def nearest(self) -> Goal | None:
        """Of the medals still to earn, the one that was chosen or else came closest."""
        left = [g for g in self.goals if g not in self.leading and (g.is_chosen or not g.is_held)]
        tried = (goal for goal in left if goal.is_chosen or goal.nearness)
        return max(tried, key=lambda goal: (goal.is_chosen, goal.nearness), default=None)

    @property
    def others(self) -> list[Goal]:
        return [goal for goal in self.goals if goal not in (*self.leading, self.nearest)]


@dataclass(frozen=True)
class Coming(Part):
    partial = "coming"
    sets: tuple[ComingSet, ...]


@dataclass(frozen=True)
class Guidance(Part):
    partial = "guidance"
    guide: Guide | None


@dataclass(frozen=True)
class Hash(Part):
    partial = "hash"
    commitment: str


@dataclass(frozen=True)
class Explanation(Part):
    """Why a move is best, told to whoever made the decision."""

    partial = "explanation"
    reason: str = ""
    # Each move in words, its chance in percent, and whether it is the one that was made.
    options: tuple[tuple[str, float, bool], ...] = ()
    try_address: str = ""
