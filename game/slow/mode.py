from django.urls import reverse
from django.utils.translation import gettext as _

from accounts import notices
from game.engine.game import Game
from game.engine.rules import SEATS
from game.engine.state import Phase
from game.live.mode import Friendly, Ranked, table_of
from game.live.news import announce_change
from game.models import Ending, Match
from game.modes import Action, register
from game.slow import actions, news
from game.slow.models import SlowMatch


@register
class SlowFriendly(Friendly):
    key = actions.FRIENDLY
    follows_moves = True

    def title(self, match: Match) -> str:
        is_equal = match.title_facts.get("equal_decks")
        return _("Slow friendly, equal decks") if is_equal else _("Slow friendly")

    def exit_url(self, match: Match) -> str:
        return reverse("slow_matches")

    def tools_template(self, match: Match) -> str:
        return "game/slow/tools.html"

    def begin(self, match: Match) -> None:
        super().begin(match)
        turn = SlowMatch.objects.create(match=match, turn=match.game.state.turn).turn
        news.tell(match, turn, news.TURN)
        news.tell(match, 1 - turn, news.STARTED)

    def arrive(self, match: Match, seat: int) -> int | None:
        seen = (match.slow.steps_seen0, match.slow.steps_seen1)[seat]
        actions.note_seen(match, seat)
        return seen if seen < len(match.game.steps) else None

    def moved(self, match: Match, before: Game) -> None:
        mover, state = before.state.turn, match.game.state
        if len(match.game.steps) > len(before.steps):
            actions.note_steps_seen(match, mover, len(before.steps) + 1)
        if match.ending or state.phase is Phase.PLAYED:  # the same turn, on the same clock
            return
        SlowMatch.objects.filter(pk=match.pk).update(turn=state.turn, is_reminded=False)
        notices.take_back(match.player_ids[mover], match.code)
        news.tell(match, state.turn, news.TURN)

    def settle(self, match: Match) -> None:
        super().settle(match)
        for seat in SEATS:
            news.tell(match, seat, news.RESULT)
        if match.ending == Ending.TIMED_OUT and (table := table_of(match)):
            announce_change(table)

    def ways_on(self, match: Match) -> tuple[Action, ...]:
        return (
            Action(_("Next match"), f"{reverse('next_slow_match')}?after={match.code}"),
            Action(_("Rematch"), reverse("challenge_again", args=[match.code])),
        )


@register
class SlowRanked(SlowFriendly, Ranked):
    key = actions.RANKED

    def title(self, match: Match) -> str:
        is_equal = match.title_facts.get("equal_decks")
        return _("Slow ranked match, equal decks") if is_equal else _("Slow ranked match")
