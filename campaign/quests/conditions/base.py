"""What every kind of condition has in common.

A `Feat` is something to do: it is met once done. A `Limit` is something to keep to: it is missed
once broken. A kind's `key` is stored in databases and packs, so it never changes.
"""

from typing import ClassVar, Literal, NamedTuple

from campaign.quests.story import FinishedSet, Story
from game.engine.cards import Card, Cards, canonical, parse_card
from game.engine.errors import MalformedError, quoted

KINDS: dict[str, type["Condition"]] = {}


def counted(number: int, noun: str) -> str:
    words = {1: "one", 2: "two", 3: "three", 4: "four"}
    return f"{words.get(number, number)} {noun}{'' if number == 1 else 's'}"


def times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number) or counted(number, "time")


class Reach(NamedTuple):
    """What a quest allows. `cards` has every card that the player might hold."""

    cards: Cards
    hand_size: int
    their_hand_size: int
    sets_to_win: int


class Condition:
    key: ClassVar[str]
    label: ClassVar[str]
    numbers: ClassVar[range | None] = None
    takes_card: ClassVar[bool] = False
    needs_long_board: ClassVar[bool] = False
    number: int
    card: Card

    def __init_subclass__(cls) -> None:
        if "key" in vars(cls):
            KINDS[cls.key] = cls

    def __init__(self, value: object = None) -> None:
        typed = "" if value is None else str(value).strip()
        if self.takes_card:
            if not typed:
                raise MalformedError(f"“{self.label}” needs a card.")
            self.card = parse_card(typed)
        elif self.numbers:
            allowed = {str(number): number for number in self.numbers}
            if (typed := canonical(typed).removeprefix("+")) not in allowed:
                span = f"{self.numbers[0]} to {self.numbers[-1]}"
                raise MalformedError(f"“{self.label}” needs a number from {span}.")
            self.number = allowed[typed]
        elif typed:
            raise MalformedError(f"“{self.label}” takes no value, but has {quoted(typed)}.")

    @property
    def value(self) -> str | int | None:
        return self.card.name if self.takes_card else self.number if self.numbers else None

    def sentence(self) -> str:
        """An instruction with no capital or full stop, to be joined with others."""
        raise NotImplementedError

    def judge(self, story: Story, is_over: bool) -> tuple[Literal["open", "met", "missed"], str]:
        """The status, and why if it is missed."""
        raise NotImplementedError

    def wanted_cards(self) -> Cards:
        """What the computer puts in its side deck when it goes after this."""
        return (self.card,) if self.takes_card else ()

    def problem(self, reach: Reach) -> str:
        """Why it cannot work in such a quest, if it cannot."""
        if self.takes_card and self.card not in reach.cards:
            return f"The player cannot have a {self.card} in this quest."
        return ""


class Feat(Condition):
    shortfall: ClassVar[str]

    def progress(self, story: Story) -> float:
        """1 or more once it is done."""
        raise NotImplementedError

    def out_of_reach(self, story: Story) -> str:
        return ""

    def judge(self, story: Story, is_over: bool) -> tuple[Literal["open", "met", "missed"], str]:
        if self.progress(story) >= 1:
            return "met", ""
        if is_over:
            return "missed", self.shortfall.format(value=self.value)
        why = self.out_of_reach(story)
        return ("missed", why) if why else ("open", "")


class Limit(Condition):
    def breach(self, story: Story) -> str:
        """How it was broken, or nothing."""
        raise NotImplementedError

    def judge(self, story: Story, is_over: bool) -> tuple[Literal["open", "met", "missed"], str]:
        if why := self.breach(story):
            return "missed", why
        return ("met" if is_over else "open"), ""


class SetFeat(Feat):
    """Win a set in some way."""

    def fits(self, won: FinishedSet) -> bool:
        raise NotImplementedError

    def needed(self) -> int:
        return 1

    def progress(self, story: Story) -> float:
        return sum(map(self.fits, story.won)) / self.needed()

    def problem(self, reach: Reach) -> str:
        if self.needed() > reach.sets_to_win > 0:
            return f"The match ends once the player wins {counted(reach.sets_to_win, 'more set')}."
        return super().problem(reach)
