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

from game.engine.rules import TARGET
from game.engine.state import Drew, Moved, SetBegan, Step
from game.engine.view import spectator_view, view_for
from game.models import COMPUTER_SEAT, Ending, Match
from game.modes import mode_of
from game.table.characters import as_shown
from game.table.parts import (
    Facts,
    Goals,
    Guidance,
    Hash,
    Parts,
    Result,
    Seal,
    Text,
    render_parts,
)
from game.table.scene import Moment, SceneTracker
from game.table.shown_match import names_of
from game.words.teller import WINS_MATCH, Teller, Voices

# Milliseconds at normal speed.
READ_RESULT, READ_MOVE, GLANCE = 2600, 800, 350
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
}


def forfeit_in_words(match: Match, viewer: int | None) -> str:
    if match.winner is None or match.ending == Ending.PLAYED:
        return ""
    return Teller(names_of(match), viewer).says(FORFEIT_VOICES[match.ending], 1 - match.winner)


def seals(match: Match) -> Parts:
    commitment = match.game.deal.commitment
    return {"seal": Seal(commitment), "hash": Hash(commitment)}


# For each viewer: which table they were last sent, and the tracker that stands at it.
LastSent = dict[int | None, tuple[object, SceneTracker]]


class Frame(NamedTuple):
    parts: Parts
    say: str = ""
    sound: str = ""
    pause: int = 0


class TableUpdates:
    """`seat` is None for a spectator."""

    def __init__(self, match: Match, seat: int | None) -> None:
        self.match, self.seat = match, seat
        self.steps = match.game.steps
        self.teller, self.language = Teller(names_of(match), seat), get_language()
        self.computer = match.opponent and as_shown(match.opponent)

    def parts(self) -> Parts:
        last = len(self.steps) - 1
        return self.parts_at(last, is_current=not self.match.ending) | self._mode_parts()

    def parts_at(self, index: int, *, is_current: bool = False) -> Parts:
        return self._changes(SceneTracker(self.teller), index, is_current)

    def _changes(self, tracker: SceneTracker, index: int, is_current: bool) -> Parts:
        event, state, result = self.steps[index]
        view = spectator_view(state) if self.seat is None else view_for(state, self.seat)
        can_move = is_current and state.awaits_move and state.turn == self.seat
        is_first = not tracker.shown
        parts = tracker.changes(Moment(view, event, can_move))
        if is_first or result:
            greets = self.computer and not state.results
            parts["quip"] = Text(self.computer.greeting if self.computer and greets else "")
        return parts

    def whole(self, notice: str = "") -> SafeString:
        """An update that is right whatever the browser shows now."""
        return self._update(None, [Frame(self.parts())], notice)

    def in_place_of(self, finished: str) -> SafeString:
        """The update for a page that shows the match of that code, between the same players."""
        parts = self.parts() | seals(self.match)
        message = parts["say"]
        assert isinstance(message, Text)
        return self._update(None, [Frame(parts, message.text, "dealt")], follows=finished)

    def since(self, version: int, step_count: int, last_sent: LastSent | None = None) -> SafeString:
        """The update for a browser that shows the match at `version`, after so many steps.

        A caller who keeps `last_sent` between moves saves working out that table again.
        """
        last_sent = {} if last_sent is None else last_sent
        reader = (self.match.code, self.teller, self.language)
        stands_at, tracker = last_sent.pop(self.seat, (None, None))
        if tracker is None or stands_at != (reader, step_count):
            self._changes(tracker := SceneTracker(self.teller), step_count - 1, is_current=True)
        last, frames = len(self.steps) - 1, []
        for index in range(step_count, last + 1):
            news = self._changes(tracker, index, index == last and not self.match.ending)
            frames.append(self._frame(self.steps[index], tracker.shown, news))
        if self.match.ending or not frames:
            news = self._changes(tracker, last, not self.match.ending)
            frames.append(self._closing_frame(news | self._mode_parts()))
        else:
            frames[-1] = frames[-1]._replace(
                parts=frames[-1].parts | tracker.show(self._mode_parts()), pause=0
            )
            last_sent[self.seat] = (reader, last + 1), tracker
        return self._update(version, frames)

    def _frame(self, step: Step, parts: Parts, news: Parts) -> Frame:
        event, state, result = step
        message = parts["say"]
        assert isinstance(message, Text)
        if result:
            lost = self.seat is not None and result.winner == 1 - self.seat
            sound = "tie" if result.winner is None else "set-lost" if lost else "set-won"
            say = f"{self.teller.event(event, state.boards)} {message.text}"
            return Frame(news, say, sound, READ_RESULT)
        if isinstance(event, SetBegan):
            return Frame(news, " ".join((_("New set."), message.text)), "shuffle", GLANCE)
        if isinstance(event, Drew):
            sound = "over" if state.totals[event.seat] > TARGET else "draw"
            return Frame(news, message.text, sound, READ_MOVE)
        assert isinstance(event, Moved)
        if event.move.card:
            return Frame(news, message.text, "flip" if event.move.card.flips else "play", READ_MOVE)
        if event.move.stands:
            return Frame(news, message.text, "stand", READ_MOVE)
        return Frame(news, message.text, "", GLANCE if event.seat == self.seat else 0)

    def _closing_frame(self, parts: Parts) -> Frame:
        result = parts["result"]
        assert isinstance(result, Result)
        if not result.outcome:
            return Frame(parts)
        say = " ".join((result.outcome.headline, result.score, *result.outcome.lines))
        return Frame(parts, say, f"match-{result.look}")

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
        if match.winner is None:
            return parts
        outcome, state = mode.outcome(match, self.seat), self.steps[-1].state
        near = self.seat or 0
        computer = self.computer
        if computer and not outcome.quip:
            quip = computer.winning if match.winner == COMPUTER_SEAT else computer.losing
            outcome = outcome._replace(quip=quip)
        headline = outcome.headline or self.teller.says(WINS_MATCH, match.winner)
        player = None if self.seat is None else match.players[self.seat]
        parts["result"] = Result(
            outcome._replace(headline=headline),
            "won" if self.seat in (None, match.winner) else "lost",
            f"{state.sets_won[near]} \u2013 {state.sets_won[1 - near]}"
            if any(state.sets_won)
            else "",
            forfeit_in_words(match, self.seat) or self.teller.result(state.results[-1]),
            goals,
            invites_guest=bool(player and player.is_guest and outcome.worth_keeping),
            review_url=reverse("review", args=[match.code]) if match.is_public else "",
        )
        return parts

    def _update(
        self, since: int | None, frames: list[Frame], notice: str = "", follows: str = ""
    ) -> SafeString:
        # Written for every step of every move, where `format_html` costs a tenth of the time.
        templates = "".join(
            f'<template data-say="{escape(say)}" data-sound="{sound}" data-pause="{pause}">'
            f"{render_parts(parts, self.language)}</template>"
            for parts, say, sound, pause in frames
        )
        versions = f'data-from="{"" if since is None else since}" data-to="{self.match.version}"'
        facts = f'{versions} data-match="{self.match.code}" data-notice="{escape(notice)}"'
        if follows:
            facts += f' data-follows="{follows}"'
        return SafeString(f"<div {facts}>{templates}</div>")
