from datetime import datetime
from typing import Any

from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from game.engine.game import Game
from game.events import results, tables
from game.events.models import EventMatch
from game.live.mode import LiveMode
from game.models import Ending, Match
from game.modes import Action, Mode, Outcome, register


class InAnEvent(Mode):
    deals_to_the_absent = True

    def title(self, match: Match) -> str:
        facts = match.title_facts
        name = _("Knockout of eight") if facts.get("is_solo") else facts["name"]
        return _("{name} · Round {round}").format(name=name, round=facts["round"])

    def exit_url(self, match: Match) -> str:
        return reverse("event", args=[match.title_facts["event"]])

    def quit_cost(self, match: Match) -> str:
        return _("You lose this match of the event. No rating changes.")

    def tools_template(self, match: Match) -> str:
        return "" if match.title_facts.get("is_solo") else "game/events/at_table.html"

    def outcome(self, match: Match, seat: int | None) -> Outcome:
        back = Action(_("Back to the event"), self.exit_url(match))
        own = EventMatch.objects.filter(pk=match.pk).select_related("pairing__event").first()
        if own is None or seat is None or own.pairing.event.best_of == 1:
            return Outcome((back,))
        so_far = own.pairing.matches.filter(number__lte=own.number).select_related("match")
        won, lost = results.wins_in(list(so_far))[:: 1 if seat == own.first_seat else -1]
        lines = [_("Matches in this round: {won}–{lost}.").format(won=won, lost=lost)]
        goes_on = match.ending in (Ending.PLAYED, Ending.RESIGNED) and not own.pairing.ending
        if goes_on and max(won, lost) == 1:
            lines.append(_("You are taken to the next one when it is dealt."))
        return Outcome((back,), tuple(lines))


@register
class BetweenPeople(InAnEvent, LiveMode):
    key = tables.LIVE

    def arrive(self, match: Match, seat: int) -> None:
        tables.note_arrival(match, seat)


@register
class AgainstTheComputer(InAnEvent):
    key = tables.AGAINST_COMPUTER

    def first_deadline(self, match: Match) -> datetime | None:
        is_solo = match.title_facts["is_solo"]
        return None if is_solo else timezone.now() + tables.TIME_FOR_A_MOVE

    def after_move(self, match: Match, game: Game) -> dict[str, Any]:
        if match.version == 0:
            tables.note_arrival(match, 0)
        return {"deadline": self.first_deadline(match)}

    def facts(self, match: Match) -> tuple[tuple[str, str], ...]:
        return ((_("For a move"), _("2 min")),) if match.deadline else ()
