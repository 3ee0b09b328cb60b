"""What a medal can ask for. A new kind is one small class here, and its test.

A `Feat` is something to do: it is met once done. A `Limit` is something to keep to: it is missed
once broken. A kind's `key` is stored in databases and packs, so it never changes.
"""

from typing import ClassVar, Literal

from campaign.quests.story import FinishedSet, Story
from game.engine.cards import TIEBREAKER, Card, Cards, parse_card
from game.engine.errors import MalformedError, quoted
from game.engine.rules import TARGET
from game.engine.state import Reason

KINDS: dict[str, type["Condition"]] = {}


def counted(number: int, noun: str) -> str:
    words = {1: "one", 2: "two", 3: "three", 4: "four"}
    return f"{words.get(number, number)} {noun}{'' if number == 1 else 's'}"


def times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number) or counted(number, "time")


class Condition:
    key: ClassVar[str]
    label: ClassVar[str]
    numbers: ClassVar[range | None] = None
    takes_card: ClassVar[bool] = False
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
            if typed not in allowed:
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

    def problem(self, cards: Cards, hand_size: int) -> str:
        """Why it cannot work for a player who may hold so many of these cards, if it cannot."""
        if self.takes_card and self.card not in cards:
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


class SetsLost(Limit):
    key, label, numbers = "sets_lost_at_most", "Lose at most … sets", range(3)

    def sentence(self) -> str:
        return f"lose at most {counted(self.number, 'set')}" if self.number else "lose no set"

    def breach(self, story: Story) -> str:
        lost = len(story.lost)
        return f"You lost {counted(lost, 'set')}." if lost > self.number else ""


class FewHandCards(Limit):
    key, label, numbers = "hand_cards_at_most", "Play at most … hand cards", range(4)

    def sentence(self) -> str:
        limit = f"at most {counted(self.number, 'hand card')}" if self.number else "no hand card"
        return f"play {limit}"

    def breach(self, story: Story) -> str:
        played = len(story.played)
        return f"You played {counted(played, 'hand card')}." if played > self.number else ""


class ManyHandCards(Feat):
    key, label, numbers = "hand_cards_at_least", "Play at least … hand cards", range(1, 5)
    shortfall = "You played too few hand cards."

    def sentence(self) -> str:
        return f"play at least {counted(self.number, 'hand card')}"

    def progress(self, story: Story) -> float:
        return len(story.played) / self.number

    def problem(self, cards: Cards, hand_size: int) -> str:
        return f"The player holds only {hand_size}." if self.number > hand_size else ""


class PlayCard(Feat):
    key, label, takes_card = "play_card", "Play the card …", True
    shortfall = "You did not play a {value}."

    def sentence(self) -> str:
        return f"play a {self.card}"

    def progress(self, story: Story) -> float:
        return self.card in story.played

    def out_of_reach(self, story: Story) -> str:
        return "" if self.card in story.hand else f"You were not dealt a {self.card}."


class AvoidCard(Limit):
    key, label, takes_card = "avoid_card", "Never play the card …", True

    def sentence(self) -> str:
        return f"never play a {self.card}"

    def breach(self, story: Story) -> str:
        return f"You played a {self.card}." if self.card in story.played else ""


class WinWithCard(SetFeat):
    key, label, takes_card = "win_set_with_card", "Win a set in which you played the card …", True
    shortfall = "You won no set with a {value}."

    def sentence(self) -> str:
        return f"win a set with a {self.card}"

    def fits(self, won: FinishedSet) -> bool:
        return self.card in won.played

    def out_of_reach(self, story: Story) -> str:
        spent = sum(finished.played.count(self.card) for finished in story.sets)
        in_play = self.card in story.hand or story.played.count(self.card) > spent
        return "" if in_play else f"You have no {self.card} to play."


class WinOnTotal(SetFeat):
    key, label, numbers = "win_set_on_total", "Win a set on exactly …", range(-20, TARGET + 1)
    shortfall = "You won no set on exactly {value}."

    def sentence(self) -> str:
        return f"win a set on exactly {self.number}"

    def fits(self, won: FinishedSet) -> bool:
        return won.total == self.number


class WinWithFullBoard(SetFeat):
    key, label = "win_set_with_full_board", "Win a set by filling all nine slots"
    shortfall = "You won no set with a full board."

    def sentence(self) -> str:
        return "win a set by filling all nine slots"

    def fits(self, won: FinishedSet) -> bool:
        return won.reason is Reason.FULL


class WinByTiebreaker(SetFeat):
    key, label = "win_set_by_tiebreaker", "Win a tied set with the tiebreaker"
    shortfall = "You won no set by the tiebreaker."

    def sentence(self) -> str:
        return "win a tied set with the tiebreaker"

    def fits(self, won: FinishedSet) -> bool:
        return won.reason is Reason.TIEBREAKER

    def problem(self, cards: Cards, hand_size: int) -> str:
        return "" if TIEBREAKER in cards else "The player cannot have a ±1T in this quest."


class WinByMargin(SetFeat):
    key, label, numbers = "win_set_by_at_least", "Win a set by … points or more", range(1, 21)
    shortfall = "You won no set by {value} or more."

    def sentence(self) -> str:
        return f"win a set by {counted(self.number, 'point')} or more, with both standing"

    def fits(self, won: FinishedSet) -> bool:
        return (won.margin or 0) >= self.number


class NeverBust(Limit):
    key, label = "never_bust", "Never go bust"

    def sentence(self) -> str:
        return "never go bust"

    def breach(self, story: Story) -> str:
        busts = [lost.total for lost in story.lost if lost.reason is Reason.BUST]
        return f"You went bust at {busts[0]}." if busts else ""


class Rescues(Feat):
    key, label, numbers = "rescues_at_least", "Come back from over 20 … times", range(1, 5)
    shortfall = "You came back from over 20 too seldom."

    def sentence(self) -> str:
        return "come back from over 20" + (f" {times(self.number)}" if self.number > 1 else "")

    def progress(self, story: Story) -> float:
        return len(story.rescues) / self.number

    def out_of_reach(self, story: Story) -> str:
        enough = len(story.rescues) + len(story.hand) >= self.number
        return "" if enough else "You have too few cards left."

    problem = ManyHandCards.problem


class FewTurns(Limit):
    key, label, numbers = "turns_at_most", "Take at most … turns", range(1, 61)

    def sentence(self) -> str:
        return f"take at most {counted(self.number, 'turn')}"

    def breach(self, story: Story) -> str:
        return f"You took {story.turns} turns." if story.turns > self.number else ""


def parse_conditions(stored: object) -> list[Condition]:
    """From their stored form: a list of `{"kind": …, "value": …}`."""
    if not isinstance(stored, list) or not all(isinstance(item, dict) for item in stored):
        raise MalformedError("Conditions must be a list.")
    return [parse_condition(item.get("kind"), item.get("value")) for item in stored]


def parse_condition(kind: object, value: object) -> Condition:
    if not isinstance(kind, str) or kind not in KINDS:
        raise MalformedError(f"There is no kind of condition called {quoted(kind)}.")
    return KINDS[kind](value)


def write_conditions(conditions: list[Condition]) -> list[dict[str, object]]:
    return [{"kind": condition.key, "value": condition.value} for condition in conditions]
