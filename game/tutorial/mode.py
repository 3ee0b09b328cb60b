from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.models import Player
from game.engine.errors import PazaakError
from game.engine.game import Game
from game.engine.moves import Move, parse_move
from game.engine.state import Moved
from game.models import HUMAN_SEAT, Match
from game.modes import Action, Guide, Mode, Outcome, register
from game.tutorial.actions import MODE, start
from game.tutorial.lessons import FIRST_MATCH, LESSONS, SETS_BY_HAND, Lesson
from game.words.teller import instruction

_BY_SCRIPT = {lesson.script: lesson for lesson in LESSONS.values()}


@register
class Tutorial(Mode):
    key = MODE
    restartable = can_be_skipped = True
    shows_form = has_table_talk = False

    def _lesson(self, match: Match) -> Lesson | None:
        """None if a later release has changed it: the match then goes on unguided."""
        return _BY_SCRIPT.get(match.game.deal.script)

    def title(self, match: Match) -> str:
        lesson = LESSONS.get(match.title_facts.get("lesson", ""))
        return _(lesson.title) if lesson else match.title

    def exit_url(self, match: Match) -> str:
        return reverse("learn")

    def quit_cost(self, match: Match) -> str:
        return _("You skip this lesson. You can take it again at any time.")

    def wants_auto_draw(self, player: Player, game: Game) -> bool:
        """Everyone is shown it, once they have ended some turns by hand."""
        return len(game.state.results) >= SETS_BY_HAND

    def guide(self, match: Match) -> Guide | None:
        events = (step.event for step in match.game.steps)
        made = sum(isinstance(event, Moved) and event.seat == HUMAN_SEAT for event in events)
        lesson = self._lesson(match)
        if lesson is None or match.ending:
            return None
        move, text = lesson.guidance[made]
        return Guide(move, _(text))

    def check_move(self, match: Match, move: Move) -> None:
        if (guide := self.guide(match)) and move != (wanted := parse_move(guide.move)):
            raise PazaakError(
                _("In this lesson, the move here is: {move}.").format(move=instruction(wanted))
            )

    def again(self, match: Match) -> Match:
        assert match.player0
        return start(match.player0, self._lesson(match) or FIRST_MATCH)

    def outcome(self, match: Match, seat: int | None) -> Outcome:
        lessons, lesson = list(LESSONS.values()), self._lesson(match) or FIRST_MATCH
        onward = [
            Action(
                _("Next: {lesson}").format(lesson=_(later.title)),
                reverse("lesson", args=[later.slug]),
                posts=True,
            )
            for later in lessons[lessons.index(lesson) + 1 :][:1]
        ]
        play = Action(_("Play a real match"), reverse("play_now"), posts=True)
        return Outcome((*onward, play, Action(_("All lessons"), reverse("learn"))))
