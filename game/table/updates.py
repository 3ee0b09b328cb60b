"""A match's table for one viewer, whole or as the steps that bring it up to date.

An update is a list of frames. Each holds only the parts that changed, a sentence, a sound and
a pause. The browser shows them one after another, and needs no rules to do so.
"""

from html import escape
from typing import NamedTuple

from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext_noop
from django.utils.translation import gettext as _

from game.engine.state import Drew, SetBegan
from game.engine.view import spectator_view, view_for
from game.features import features, gathered
from game.models import Ending, Match
from game.modes import mode_of
from game.pacing import is_passing, is_turn_ended, pause_after
from game.table.parts import (
    Coming,
    Facts,
    Goals,
    Guidance,
    Hash,
    Parts,
    Result,
    Text,
    render_parts,
)
from game.table.scene import Moment, SceneTracker
from game.table.shown_match import names_of
from game.table.sounds import sound_of
from game.talk.conversation import Conversation
from game.talk.occasions import OCCASIONS, mood_at, occasions_at
from game.words.teller import WINS_MATCH, Teller, Voices

FORFEIT_VOICES: dict[str, Voices] = {
    Ending.RESIGNED: (gettext_noop("{name} quit the match."), gettext_noop("You quit the match.")),
    Ending.TIMED_OUT: (
        gettext_noop("{name} ran out of time too often."),
        gettext_noop("You ran out of time too often."),
    ),
    Ending.LEFT: (
        gettext_noop("{name} lost the connection and did not return."),
        gettext_noop("You lost the connection and did not return."),
    ),
    Ending.STOPPED: (gettext_noop("The match was stopped before its end."),) * 2,
}
# Only a live match forgives the first time.
OUT_OF_TIME = gettext_noop("{name} ran out of time."), gettext_noop("You ran out of time.")
STAYED_AWAY = (
    gettext_noop("{name} was away from the table for too long."),
    gettext_noop("You were away from the table for too long."),
)


def _score(match: Match, seat: int | None) -> str:
    """The reader's sets come first, or else the winner's. One that belies a forfeit is left out."""
    assert match.winner is not None
    won, first = (
        match.game.state.sets_won,
        match.winner if seat is None or match.seat_names else seat,
    )
    is_belied = won[match.winner] < won[1 - match.winner] and first == match.winner
    return f"{won[first]} \u2013 {won[1 - first]}" if any(won) and not is_belied else ""


def forfeit_in_words(match: Match, viewer: int | None) -> str:
    if match.winner is None or match.ending == Ending.PLAYED:
        return ""
    is_late = (match.is_slow or match.computer) and match.ending == Ending.TIMED_OUT
    voices = OUT_OF_TIME if is_late else FORFEIT_VOICES[match.ending]
    if match.ending == Ending.LEFT and mode_of(match).deals_to_the_absent:
        voices = STAYED_AWAY
    return Teller(names_of(match), viewer).says(voices, 1 - match.winner)


def deal_hash(match: Match) -> Parts:
    return {"hash": Hash(match.game.deal.commitment)}


# For each viewer: which table they were last sent, and the tracker that stands at it.
LastSent = dict[int | None, tuple[object, SceneTracker]]


class Frame(NamedTuple):
    parts: Parts
    say: str = ""
    sound: str = ""
    pause: int = 0
    # The computer's face, and what it says. Both pass, and so are no part of the table.
    mood: str = ""
    remark: str = ""


class TableUpdates:
    """`seat` is None for a spectator, who sees no hand, and stands `behind` a seat."""

    def __init__(self, match: Match, seat: int | None, behind: int = 0) -> None:
        self.match, self.seat = match, seat
        self.near = behind if seat is None else seat
        self.steps = match.game.steps
        self.teller, self.language = Teller(names_of(match), seat), get_language()
        computer = match.opponent
        self.conversation = Conversation(match, computer) if computer else None

    def parts(self) -> Parts:
        last = len(self.steps) - 1
        table = self.parts_at(last, is_current=not self.match.ending)
        return table | self._mode_parts() | self._standings()

    def unfolding(self, steps_seen: int) -> tuple[Parts, str]:
        """The table after so many steps, and the update that plays the rest back."""
        then = self.parts() | self.parts_at(steps_seen - 1) | {"result": Result()}
        return then, self.since(self.match.version, steps_seen)

    def parts_at(self, index: int, *, is_current: bool = False) -> Parts:
        return self._changes(SceneTracker(self.teller), index, is_current)

    def _changes(
        self, tracker: SceneTracker, index: int, is_current: bool, is_auto_drawn: bool = False
    ) -> Parts:
        event, state, _result = self.steps[index]
        view = spectator_view(state, self.near) if self.seat is None else view_for(state, self.seat)
        can_move = is_current and state.awaits_move and state.turn == self.seat
        return tracker.changes(Moment(view, event, can_move, is_auto_drawn))

    def greeting(self) -> str:
        """It shows until the player's first move."""
        is_due = self.match.version == 0 and self.match.talk is not None and self._wants_talk()
        return self.conversation.opening if self.conversation and is_due else ""

    def _wants_talk(self) -> bool:
        return bool(self.match.player0 and self.match.player0.table_talk)

    def whole(self, notice: str = "") -> SafeString:
        """An update that is right whatever the browser shows now."""
        return self.update(None, [Frame(self.parts())], notice)

    def in_place_of(self, finished: str) -> SafeString:
        """The update for a page that shows the match of that code, between the same players."""
        parts = self.parts() | deal_hash(self.match)
        message = parts["say"]
        assert isinstance(message, Text)
        return self.update(None, [Frame(parts, message.text, "dealt")], follows=finished)

    def since(self, version: int, step_count: int, last_sent: LastSent | None = None) -> SafeString:
        """The update for a browser that shows the match at `version`, after so many steps.

        A caller who keeps `last_sent` between moves saves working out that table again.
        """
        return self.update(version, self.frames_since(version, step_count, last_sent))

    def frames_since(
        self, version: int, step_count: int, last_sent: LastSent | None = None
    ) -> list[Frame]:
        last_sent = {} if last_sent is None else last_sent
        reader = (self.match.code, self.teller, self.language)
        stands_at, tracker = last_sent.pop(self.seat, (None, None))
        if tracker is None or stands_at != (reader, step_count):
            self._changes(tracker := SceneTracker(self.teller), step_count - 1, is_current=True)
        last, frames = len(self.steps) - 1, []
        for index in range(step_count, last + 1):
            if index < last and is_passing(self.steps[index]):
                event, state, _result = self.steps[index]
                frames.append(Frame({}, self.teller.event(event, state.boards)))
                continue
            is_current = index == last and not self.match.ending
            news = self._changes(tracker, index, is_current, self._is_auto_drawn(index, version))
            frames.append(self._frame(index, tracker.shown, news))
        if self.match.ending or not frames:
            news = self._changes(tracker, last, not self.match.ending)
            frames.append(self._closing_frame(news | self._mode_parts() | self._standings()))
        else:
            frames[-1] = frames[-1]._replace(
                parts=frames[-1].parts | tracker.show(self._mode_parts()), pause=0
            )
            last_sent[self.seat] = (reader, last + 1), tracker
        return frames

    def _is_auto_drawn(self, index: int, version: int) -> bool:
        """A player's own move opens an update, so any later one of theirs was made for them."""
        event = self.steps[index].event
        is_own_draw = isinstance(event, Drew) and event.seat == self.seat
        is_one_move = self.match.may_auto_draw and self.match.version - version <= 1
        return is_own_draw and is_one_move and is_turn_ended(self.steps, index)

    def _frame(self, index: int, parts: Parts, news: Parts) -> Frame:
        event, state, result = step = self.steps[index]
        message = parts["say"]
        assert isinstance(message, Text)
        say = message.text
        if result:
            say = f"{self.teller.event(event, state.boards)} {say}"
        elif isinstance(event, SetBegan):
            say = " ".join((_("New set."), say))
        pause = pause_after(self.steps, index, self.seat)
        return Frame(news, say, sound_of(step, self.seat), pause, *self._reaction(index))

    def _reaction(self, index: int) -> tuple[str, str]:
        """The computer's mood and remark."""
        talk, step = self.conversation, self.steps[index]
        if talk is None or not (mood := mood_at(step)):
            return "", ""
        may_speak = mode_of(self.match).has_table_talk and self._wants_talk() and occasions_at(step)
        occasion = talk.remarks().get(index) if may_speak else None
        return mood, talk.line(occasion) if occasion else ""

    def _closing_frame(self, parts: Parts) -> Frame:
        result = parts["result"]
        assert isinstance(result, Result)
        if not result.outcome:
            return Frame(parts)
        say = " ".join((result.outcome.headline, result.score, *result.outcome.lines))
        return Frame(parts, say, f"match-{result.look}")

    def _standings(self) -> Parts:
        if (found := mode_of(self.match).standings(self.match)) is None:
            return {}
        sides = {"near-standing": self.near, "far-standing": 1 - self.near}
        return {key: Text(found[seat], "standing") for key, seat in sides.items()}

    def _mode_parts(self) -> Parts:
        """The parts that come from the mode, and change only at the end of an update."""
        match, mode = self.match, mode_of(self.match)
        goals = mode.goals(match)
        parts: Parts = {
            "facts": Facts(mode.facts(match)),
            "goals": Goals(goals),
            "guide": Guidance(mode.guide(match)),
            "result": Result(),
        }
        if coming := mode.coming_draws(match):
            parts["coming"] = Coming(coming)
        if match.winner is None:
            return parts
        outcome, state = mode.outcome(match, self.seat), self.steps[-1].state
        portrait = ""
        if talk := self.conversation:
            occasion = outcome.occasion or talk.closing_occasion
            quip = outcome.quip or talk.line(occasion)
            outcome = outcome._replace(quip=quip if self._wants_talk() else "")
            portrait = f"{talk.computer.portrait_url}#{OCCASIONS[occasion].mood}"
        headline = outcome.headline or self.teller.says(WINS_MATCH, match.winner)
        if is_void := match.ending == Ending.STOPPED:
            headline, outcome = _("No result"), outcome._replace(quip="")
        player = None if self.seat is None else match.players[self.seat]
        highlights = gathered(
            lambda each: each.highlights(match, player) if player and goals else ()
        )
        asides = [action for each in features() if player for action in each.asides(match)]
        parts["result"] = Result(
            outcome._replace(headline=headline, asides=(*outcome.asides, *asides)),
            "won" if self.seat in (None, match.winner) and not is_void else "lost",
            _score(match, self.seat),
            forfeit_in_words(match, self.seat) or self.teller.result(state.results[-1]),
            goals,
            invites_guest=bool(player and player.is_guest and outcome.worth_keeping),
            review_url=reverse("review", args=[match.code]) if match.is_public else "",
            portrait=portrait,
            highlights=tuple(highlights),
        )
        return parts

    def update(
        self, since: int | None, frames: list[Frame], notice: str = "", follows: str = ""
    ) -> SafeString:
        # Written for every step of every move, where `format_html` costs a tenth of the time.
        templates = "".join(
            f'<template data-say="{escape(say)}" data-sound="{sound}" data-pause="{pause}"'
            + (f' data-mood="{mood}" data-remark="{escape(remark)}">' if mood else ">")
            + f"{render_parts(parts, self.language)}</template>"
            for parts, say, sound, pause, mood, remark in frames
        )
        versions = f'data-from="{"" if since is None else since}" data-to="{self.match.version}"'
        facts = f'{versions} data-match="{self.match.code}" data-notice="{escape(notice)}"'
        if follows:
            facts += f' data-follows="{follows}"'
        return SafeString(f"<div {facts}>{templates}</div>")
