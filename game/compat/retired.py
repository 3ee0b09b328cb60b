"""What the first release offered and the site itself no longer uses."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from django.db import transaction

from accounts.models import Player
from accounts.rate_limits import count_against
from game import features, matches
from game.engine.deal import Deal
from game.engine.game import Game
from game.engine.moves import Move
from game.engine.record import write_deal
from game.models import HUMAN_SEAT, Computer, Ending, Match
from game.modes import mode_of
from game.review.recent_form import accuracies, chart_of
from game.widgets.charts import Chart
from game.words.teller import Teller

urlpatterns = features.url_patterns("game.")
FULL_BEAT_EVERY = 4
FORFEITS: dict[str, str] = {
    Ending.RESIGNED: "quit the match",
    Ending.TIMED_OUT: "ran out of time too often",
    Ending.LEFT: "lost the connection and did not return",
}


def prepare(
    player: Player, computer: Computer, deal: Deal, moves: Iterable[Move] = (), **fields: Any
) -> Match:
    """An unsaved match, played up to the person's first decision. Save it, then `begin` it."""
    count_against("new tables", player.pk)
    match = Match(player0=player, computer=computer._asdict(), deal=write_deal(deal), **fields)
    match.game = matches.with_replies(match, Game.start(deal, moves))
    vars(match).update(matches.progress_columns(match.game))
    return match


def begin(match: Match) -> None:
    if match.ending:
        mode_of(match).settle(match)


@transaction.atomic
def save_as_only(match: Match, *, replace: bool) -> Match:
    assert match.player0
    match.player0.lock()
    for under_way in matches.under_way(match.player0, match.mode):
        if not replace:
            return under_way
        matches.resign(under_way, HUMAN_SEAT)
    match.save()
    return match


def does(teller: Teller, seat: int, verb: str) -> str:
    return f"You {verb}" if seat == teller.you else f"{teller.names[seat]} {verb}s"


def accuracy_chart(player: Player, matches: Sequence[Match]) -> Chart | None:
    return chart_of(accuracies(player, matches))


class Thread(NamedTuple):
    title: str
    detail: str
    portrait_url: str
    address: str
