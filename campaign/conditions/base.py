"""What every kind of condition has in common.

A `Feat` is something to do: it is met once done. A `Limit` is something to keep to: it is missed
once broken. A kind's `key` is stored in databases and packs, so it never changes.
"""

from typing import ClassVar, Literal, NamedTuple

from django.utils.translation import gettext as _

from campaign.conditions.story import FinishedSet, Story
from game.engine.cards import Card, Cards, canonical, parse_card
from game.engine.errors import MalformedError, quoted
from game.engine.numbers import spelled

KINDS: dict[str, type["Condition"]] = {}


def counted(number: int, noun: str) -> str:
    """In English, for authors. A player's sentences use `ngettext`."""
    words = {1: "one", 2: "two", 3: "three", 4: "four"}
    return f"{words.get(number, number)} {noun}{'' if number == 1 else 's'}"


class QuestBounds(NamedTuple):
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
    # Whether ending the turn on a low total can never stand in its way.
    allows_auto_draw: ClassVar[bool] = False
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

    def instruction(self) -> str:
        """A whole sentence, in the reader's language."""
        fragment = self.sentence()
        return f"{fragment[0].upper()}{fragment[1:]}."

    def sentence(self) -> str:
        """The instruction with no capital or full stop. A kind defines one of the two."""
        whole = self.instruction()
        return f"{whole[0].lower()}{whole[1:].removesuffix('.')}"

    def filled(self, words: str) -> str:
        """`{value}` is its number or card, and `{count}` its number as a word if that is small."""
        return words.format(value=self.value, count=spelled(self.number) if self.numbers else "")

    def judge(self, story: Story, is_over: bool) -> tuple[Literal["open", "met", "missed"], str]:
        """The status, and why if it is missed."""
        raise NotImplementedError

    def count(self, story: Story) -> tuple[int, int] | None:
        """How many so far, and how many it asks or allows, if it is a thing to count."""
        return None

    def how_far(self, story: Story) -> str:
        """A few words to show beside it."""
        return ""

    def nearness(self, story: Story) -> float:
        """From 0 to 1."""
        return float(self.judge(story, is_over=True)[0] == "met")

    def wanted_cards(self) -> Cards:
        """What the computer puts in its side deck when it goes after this."""
        return (self.card,) if self.takes_card else ()

    def helpful_cards(self) -> Cards:
        """What a suggested deck is filled with first. A card named again takes another copy."""
        return self.wanted_cards() * 4

    def harmful_cards(self) -> Cards:
        return ()

    def problem(self, reach: QuestBounds) -> str:
        """Why it cannot work in such a quest, if it cannot."""
        if self.takes_card and self.card not in reach.cards:
            return f"The player cannot have a {self.card} in this quest."
        return ""


class Feat(Condition):
    # That none of it was done, marked with `gettext_noop`. For a plural, define `why_missed`.
    shortfall: ClassVar[str]

    def why_missed(self) -> str:
        return self.filled(_(self.shortfall))

    def progress(self, story: Story) -> float:
        """1 or more once it is done."""
        raise NotImplementedError

    def out_of_reach(self, story: Story) -> str:
        return ""

    def needed(self) -> int:
        return 1

    def count(self, story: Story) -> tuple[int, int]:
        return round(self.nearness(story) * self.needed()), self.needed()

    def how_far(self, story: Story) -> str:
        done, needed = self.count(story)
        return _("{done} of {needed}").format(done=done, needed=needed)

    def nearness(self, story: Story) -> float:
        return min(float(self.progress(story)), 1)

    def judge(self, story: Story, is_over: bool) -> tuple[Literal["open", "met", "missed"], str]:
        if self.progress(story) >= 1:
            return "met", ""
        if is_over:
            done, needed = self.count(story)
            partly = _("You got to {done} of {needed}.").format(done=done, needed=needed)
            return "missed", partly if done else self.why_missed()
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

    def how_far(self, story: Story) -> str:
        if self.breach(story):
            return ""
        used, allowed = self.count(story) or (0, 0)
        words = _("{used} of {allowed} used") if allowed else _("kept")
        return words.format(used=used, allowed=allowed)

    def nearness(self, story: Story) -> float:
        used, allowed = self.count(story) or (0, 0)
        return allowed / used if used > allowed else super().nearness(story)


class SetFeat(Feat):
    """Win a set in some way."""

    def fits(self, won: FinishedSet) -> bool:
        raise NotImplementedError

    def progress(self, story: Story) -> float:
        return sum(map(self.fits, story.won)) / self.needed()

    def problem(self, reach: QuestBounds) -> str:
        if self.needed() > reach.sets_to_win > 0:
            return f"The match ends once the player wins {counted(reach.sets_to_win, 'more set')}."
        return super().problem(reach)
