"""What `game` asks of a mode. A mode starts matches, and is told once when each ends."""

from datetime import datetime
from typing import Any, Literal, NamedTuple

from django.utils.translation import pgettext

from accounts.models import Player
from game.engine.cards import Cards
from game.engine.game import Game
from game.engine.moves import Move
from game.models import Match


class GoalPart(NamedTuple):
    """One of the things that a goal asks, and how far along it is, such as "1 of 2"."""

    text: str
    status: Literal["open", "met", "missed"]
    progress: str = ""


class Goal(NamedTuple):
    rank: int
    title: str
    text: str
    status: Literal["open", "met", "missed"]
    note: str = ""
    is_held: bool = False
    # The match is not played for it, so a small screen may leave it out until the result.
    is_optional: bool = False
    parts: tuple[GoalPart, ...] = ()
    # From 0 to 1: how much of it was done.
    nearness: float = 0
    # The player said that they are going for this one.
    is_chosen: bool = False
    # Whether meeting it earns a medal, which the day's goals do not.
    is_medal: bool = True

    @property
    def focus(self) -> GoalPart:
        """The one part to show where there is room for no more."""
        to_do = (part for part in self.parts if part.status == self.status != "met")
        return next(to_do, GoalPart(self.text, self.status))

    @property
    def status_label(self) -> str:
        return {
            "open": pgettext("goal", "open"),
            "met": pgettext("goal", "met"),
            "missed": pgettext("goal", "missed"),
        }[self.status]


class Guide(NamedTuple):
    """What a lesson wants the player to do next, and why."""

    move: str
    text: str


class ComingSet(NamedTuple):
    """Main cards that a puzzle shows before they are drawn. `caption` says when they come."""

    caption: str
    cards: tuple[int, ...]


class Action(NamedTuple):
    label: str
    url: str
    posts: bool = False
    key: str = ""


class Outcome(NamedTuple):
    """What a mode adds to the result of a finished match."""

    actions: tuple[Action, ...]
    lines: tuple[str, ...] = ()
    headline: str = ""
    quip: str = ""
    cards: Cards = ()
    worth_keeping: bool = False
    # What the opponent's last word is about, if it is more than winning or losing.
    occasion: str = ""
    # Lesser things to do, shown as links under the buttons.
    asides: tuple[Action, ...] = ()
    # A passage of story, as its author wrote it.
    passage: str = ""


class Mode:
    key: str
    restartable = False
    has_coach = False
    can_be_skipped = False
    has_table_talk = True
    # Whether a match begins even if a player is not there, who may then never have come.
    deals_to_the_absent = False
    # Whether short hands and a head start are twists to state, and not part of a set position.
    states_handicaps = False
    # Whether the player makes their own decisions, so that the profile may judge them.
    shows_form = True
    # Whether it is told of every move, which makes each one a transaction.
    follows_moves = False

    def title(self, match: Match) -> str:
        """In the reader's language, from `match.title_facts`. Lists may load nothing more."""
        return match.title

    def exit_url(self, match: Match) -> str:
        raise NotImplementedError

    def quit_cost(self, match: Match) -> str:
        raise NotImplementedError

    def outcome(self, match: Match, seat: int | None) -> Outcome:
        raise NotImplementedError

    def played_elsewhere(self, match: Match) -> str:
        """The address of the match's table, if the mode has a page of its own for it."""
        return ""

    def first_deadline(self, match: Match) -> datetime | None:
        return None

    def begin(self, match: Match) -> None:
        """Called once, inside the transaction that stores a new match."""

    def check_move(self, match: Match, move: Move) -> None:
        """Raise a `PazaakError` to refuse a person's move."""

    def wants_auto_draw(self, player: Player, game: Game) -> bool:
        """Asked only in a match that allows it."""
        return bool(player.auto_draw)

    def guide(self, match: Match) -> Guide | None:
        return None

    def coming_draws(self, match: Match) -> tuple[ComingSet, ...]:
        return ()

    def shares_its_deal(self, match: Match) -> bool:
        """Whether this finished match may be sent to a friend, to play on the same cards."""
        return False

    def tools_template(self, match: Match) -> str:
        """Names a template of buttons and dialogs for the table's top bar, if it has one."""
        return ""

    def after_move(self, match: Match, game: Game) -> dict[str, Any]:
        """More columns to store with a person's move, which has led to `game`."""
        return {}

    def moved(self, match: Match, before: Game) -> None:
        """With `follows_moves`, called inside the transaction that stores any move or ending."""

    def settle(self, match: Match) -> None:
        """Called exactly once, inside the transaction that ends the match."""

    def check_restart(self, match: Match) -> None:
        """Raise `RefusedError` if `again` would. It is asked before the match is given up."""

    def again(self, match: Match) -> Match:
        """A new match like this finished one. Only a restartable mode is asked."""
        raise NotImplementedError

    def restart_cost(self, match: Match) -> str:
        """If there is one, the player is asked before a restart even in the first set."""
        return ""

    def standings(self, match: Match) -> tuple[str, str] | None:
        """A few words to show by each seat's name. Asked for a whole table, and at the end."""
        return None

    def facts(self, match: Match) -> tuple[tuple[str, str], ...]:
        return ()

    def goals(self, match: Match) -> tuple[Goal, ...]:
        return ()


_MODES: dict[str, Mode] = {}


def register(mode: type[Mode]) -> type[Mode]:
    _MODES[mode.key] = mode()
    return mode


def mode_of(match: Match) -> Mode:
    return _MODES[match.mode]


def modes() -> list[Mode]:
    return list(_MODES.values())
