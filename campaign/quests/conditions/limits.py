"""Conditions to keep to."""

from campaign.quests.conditions.base import Limit, counted
from campaign.quests.story import Story
from game.engine.rules import TARGET
from game.engine.state import Reason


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


class AvoidCard(Limit):
    key, label, takes_card = "avoid_card", "Never play the card …", True

    def sentence(self) -> str:
        return f"never play a {self.card}"

    def breach(self, story: Story) -> str:
        return f"You played a {self.card}." if self.card in story.played else ""


class NeverBust(Limit):
    key, label = "never_bust", "Never go bust"

    def sentence(self) -> str:
        return "never go bust"

    def breach(self, story: Story) -> str:
        busts = [lost.total for lost in story.lost if lost.reason is Reason.BUST]
        return f"You went bust at {busts[0]}." if busts else ""


class FewTurns(Limit):
    key, label, numbers = "turns_at_most", "Take at most … turns", range(1, 61)

    def sentence(self) -> str:
        return f"take at most {counted(self.number, 'turn')}"

    def breach(self, story: Story) -> str:
        return f"You took {story.turns} turns." if story.turns > self.number else ""


class NeverOver(Limit):
    key, label = "never_over_20", "Never go over 20, even for a moment"

    def sentence(self) -> str:
        return "never go over 20"

    def breach(self, story: Story) -> str:
        highest = max(story.totals, default=0)
        return f"You reached {highest}." if highest > TARGET else ""


class NeverStandLow(Limit):
    key, label, numbers = "never_stand_below", "Never stand below …", range(10, TARGET + 1)

    def sentence(self) -> str:
        return f"never stand below {self.number}"

    def breach(self, story: Story) -> str:
        lowest = min(story.stands, default=TARGET)
        return f"You stood on {lowest}." if lowest < self.number else ""


class NeverStandHigh(Limit):
    key, label, numbers = "never_stand_above", "Never stand above …", range(10, TARGET)

    def sentence(self) -> str:
        return f"never stand above {self.number}"

    def breach(self, story: Story) -> str:
        highest = max(story.stands, default=0)
        return f"You stood on {highest}." if highest > self.number else ""


class NoTies(Limit):
    key, label = "never_tie", "Never tie a set"

    def sentence(self) -> str:
        return "never tie a set"

    def breach(self, story: Story) -> str:
        return "A set was tied." if any(each.winner is None for each in story.sets) else ""
