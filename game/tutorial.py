"""A guided first match, and a short lesson for each yellow card."""

from django.urls import reverse

from accounts.models import Player
from game import matches
from game.engine.deal import Deal
from game.engine.errors import PazaakError
from game.engine.moves import Move, parse_move
from game.engine.rules import Rules
from game.engine.state import Moved
from game.engine.words import instruction
from game.lessons import FIRST_MATCH, LESSONS, Lesson
from game.models import HUMAN_SEAT, Computer, Match
from game.modes import Action, Guide, Mode, Outcome, register

MODE = "tutorial"
TEACHER = Computer("Garouk", "classic", "garouk", losing="You'll do. You'll do nicely.")
_BY_SCRIPT = {lesson.script: lesson for lesson in LESSONS.values()}


def start(player: Player, lesson: Lesson) -> Match:
    deal = Deal(
        matches.new_seed(), ((), ()), Rules(starter="alternate"), lesson.position, lesson.script
    )
    match = matches.prepare(
        player, TEACHER, deal, mode=MODE, title=lesson.title, allows_auto_stand=False
    )
    return matches.save_unless_under_way(match)


@register
class Tutorial(Mode):
    key = MODE
    restartable = True

    def _lesson(self, match: Match) -> Lesson | None:
        """None if a later release has changed it: the match then goes on unguided."""
        return _BY_SCRIPT.get(match.game.deal.script)

    def exit_url(self, match: Match) -> str:
        return reverse("learn")

    def quit_cost(self, match: Match) -> str:
        return "You skip this lesson. You can take it again at any time."

    def guide(self, match: Match) -> Guide | None:
        events = (step.event for step in match.game.steps)
        made = sum(isinstance(event, Moved) and event.seat == HUMAN_SEAT for event in events)
        lesson = self._lesson(match)
        return Guide(*lesson.guidance[made]) if lesson and not match.ending else None

    def check_move(self, match: Match, move: Move) -> None:
        if (guide := self.guide(match)) and move != (wanted := parse_move(guide.move)):
            raise PazaakError(f"In this lesson, the move here is: {instruction(wanted)}.")

    def again(self, match: Match) -> Match:
        assert match.player0
        return start(match.player0, self._lesson(match) or FIRST_MATCH)

    def outcome(self, match: Match, seat: int | None) -> Outcome:
        lessons, lesson = list(LESSONS.values()), self._lesson(match) or FIRST_MATCH
        onward = [
            Action(f"Next: {later.title}", reverse("lesson", args=[later.slug]), posts=True)
            for later in lessons[lessons.index(lesson) + 1 :][:1]
        ]
        play = Action("Play a real match", reverse("play_now"), posts=True)
        return Outcome((*onward, play, Action("All lessons", reverse("learn"))))
