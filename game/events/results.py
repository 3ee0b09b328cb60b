"""Reading a pairing's result from its matches.

A match's own row is the only record of who won it. An event reads that whenever it is next
advanced, so a process that dies as a match ends loses nothing.
"""

from collections.abc import Sequence

from accounts import notices
from game.events import news
from game.events.field import Field
from game.events.models import Entry, EventMatch, Pairing
from game.models import Ending


def wins_in(played: Sequence[EventMatch]) -> list[int]:
    """The first entry's, and the second's."""
    ended = [each for each in played if each.match.ending not in ("", Ending.STOPPED)]
    first = sum(each.match.winner == each.first_seat for each in ended)
    return [first, len(ended) - first]


def judge(field: Field, pairing: Pairing) -> None:
    assert pairing.first and pairing.second
    sides, played = (pairing.first, pairing.second), field.matches[pairing.pk]
    wins = wins_in(played)
    if absent := _never_came(sides, played):
        for entry in absent:
            if entry.status == Entry.Status.IN:
                entry.status = Entry.Status.ABSENT
                entry.save(update_fields=["status"])
                news.tell(field.event, entry, news.ABSENT)
        winner = next((each for each in sides if each not in absent), None)
        decide(field, pairing, Pairing.Ending.NO_SHOW, winner, wins)
    elif max(wins) > field.event.best_of // 2:
        decide(field, pairing, Pairing.Ending.PLAYED, sides[wins.index(max(wins))], wins)
    elif not all(each.is_in for each in sides):
        winner = next((each for each in sides if each.is_in), None)
        decide(field, pairing, Pairing.Ending.WITHDRAWAL, winner, wins)
    elif wins != [pairing.first_wins, pairing.second_wins]:
        decide(field, pairing, "", None, wins)


def _never_came(sides: Sequence[Entry], played: Sequence[EventMatch]) -> list[Entry]:
    """Those who had not opened the table of the last match, when its time ran out."""
    if not played or (last := played[-1]).match.ending not in (Ending.LEFT, Ending.TIMED_OUT):
        return []
    came = (last.came0, last.came1)
    seats = (last.first_seat, 1 - last.first_seat)
    return [
        each for each, seat in zip(sides, seats, strict=True) if not (came[seat] or each.computer)
    ]


def decide(
    field: Field, pairing: Pairing, ending: str, winner: Entry | None, wins: Sequence[int]
) -> None:
    pairing.ending, pairing.winner = ending, winner
    pairing.first_wins, pairing.second_wins = wins
    pairing.save()
    field.changed()
    for entry in (pairing.first, pairing.second):
        if entry and entry.player_id and pairing.round == field.event.round:
            notices.take_back(entry.player_id, news.table_subject(field.event))
