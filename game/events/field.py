"""An event with its entries and pairings, read once."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property

from django.db import transaction
from django.db.models import F

from game.events.models import Entry, Event, EventMatch, Pairing
from game.events.standings import Line, Result, final_places, standings


class Field:
    def __init__(self, event: Event) -> None:
        self.event = event

    @cached_property
    def entries(self) -> dict[int, Entry]:
        """In the order of the lot."""
        found = self.event.entries.select_related("player").order_by("lot", "pk")
        return {entry.pk: entry for entry in found}

    @cached_property
    def pairings(self) -> list[Pairing]:
        found = list(self.event.pairings.all())
        for pairing in found:
            for side in ("first", "second", "winner"):
                setattr(pairing, side, self.entries.get(getattr(pairing, f"{side}_id")))
        return found

    @cached_property
    def matches(self) -> dict[int, list[EventMatch]]:
        """By the id of their pairing."""
        found, own = defaultdict(list), EventMatch.objects.filter(pairing__event=self.event)
        for played in own.select_related("match").defer("match__deal", "match__computer"):
            found[played.pairing_id].append(played)
        return found

    def read_again(self) -> None:
        for name in ("entries", "pairings", "matches"):
            vars(self).pop(name, None)

    def entry_of(self, player_id: int | None) -> Entry | None:
        own = (entry for entry in self.entries.values() if entry.player_id == player_id)
        return next(own, None) if player_id else None

    def is_full_without(self, own: Entry | None) -> bool:
        """Once it has begun, those who never checked in hold no place."""
        is_planned = self.event.status == Event.Status.PLANNED
        holding = (Entry.Status.IN, Entry.Status.EXPECTED) if is_planned else (Entry.Status.IN,)
        others = [each for each in self.entries.values() if each != own and each.can_play]
        return sum(each.status in holding for each in others) >= self.event.most_players

    def round(self, number: int) -> list[Pairing]:
        return [pairing for pairing in self.pairings if pairing.round == number]

    @property
    def open_pairings(self) -> list[Pairing]:
        return [pairing for pairing in self.pairings if not pairing.ending]

    @property
    def swiss_results(self) -> list[Result]:
        last = self.event.rounds_of_swiss
        return [each.result for each in self.pairings if each.ending and each.round <= last]

    @property
    def knockout(self) -> list[list[Pairing]]:
        """The rounds of it that have been paired."""
        numbers = range(self.event.rounds_of_swiss + 1, self.event.round + 1)
        return [self.round(number) for number in numbers]

    @property
    def standings(self) -> list[Line]:
        """Of all who have been paired, or are waiting to be."""
        paired = {entry for pairing in self.pairings for entry in pairing.result}
        is_open = self.event.round < self.event.rounds_of_swiss and not self.event.is_over
        listed = [
            pk for pk, each in self.entries.items() if pk in paired or (is_open and each.is_in)
        ]
        return standings(listed, self.swiss_results)

    @property
    def still_in(self) -> list[int]:
        """Best first."""
        entered = [pk for pk, entry in self.entries.items() if entry.is_in]
        order = standings(list(self.entries), self.swiss_results)
        return [line.player for line in order if line.player in entered]

    @property
    def unplaced(self) -> set[int]:
        """Those whom an organiser removed, and those who never came to a table."""
        came: set[int | None] = set()
        for each in self.pairings:
            if each.ending != Pairing.Ending.BYE:
                came.update(
                    [each.winner_id] if each.ending == Pairing.Ending.NO_SHOW else each.result
                )
        return {
            pk
            for pk, entry in self.entries.items()
            if entry.status == Entry.Status.REMOVED
            or (entry.status == Entry.Status.ABSENT and pk not in came)
        }

    @property
    def places(self) -> dict[int, int]:
        unplaced = self.unplaced
        rounds = [[pairing.result for pairing in each] for each in self.knockout]
        return final_places([e.player for e in self.standings if e.player not in unplaced], rounds)

    @property
    def free_bye(self) -> Pairing | None:
        """In a plain knockout, a late entry can take a bye's empty seat during the first round."""
        event = self.event
        if event.rounds_of_swiss or event.round != 1 or not self.open_pairings:
            return None
        byes = (each for each in self.pairings if each.ending == Pairing.Ending.BYE)
        return next((each for each in byes if each.first and each.first.is_in), None)

    def changed(self, **changes: object) -> None:
        """Stores them, and has every open page drawn again."""
        self.store(**changes)
        Event.objects.filter(pk=self.event.pk).update(version=F("version") + 1)

    def store(self, **changes: object) -> None:
        Event.objects.filter(pk=self.event.pk).update(**changes)
        vars(self.event).update(changes)


@contextmanager
def locked(event: Event) -> Iterator[Field]:
    """The event as it is now, which nobody else can change meanwhile."""
    with transaction.atomic():
        yield Field(Event.objects.select_for_update(no_key=True).get(pk=event.pk))
