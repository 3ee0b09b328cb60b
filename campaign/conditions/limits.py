"""Conditions to keep to."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaign.conditions.base import Limit
from campaign.conditions.story import Story
from game.engine.cards import Cards, parse_cards
from game.engine.numbers import spelled
from game.engine.rules import TARGET
from game.engine.state import Reason

RAISING = parse_cards("±4 ±3 ±2 ±5 +4 +3 +2 +5 ±6 +6") * 2


class SetsLost(Limit):
    key, label, numbers = "sets_lost_at_most", "Lose at most … sets", range(3)
    allows_auto_draw = True

    def instruction(self) -> str:
        if not self.number:
            return _("Lose no set.")
        return self.filled(
            ngettext("Lose at most {count} set.", "Lose at most {count} sets.", self.number)
        )

    def count(self, story: Story) -> tuple[int, int]:
        return len(story.lost), self.number

    def breach(self, story: Story) -> str:
        lost = len(story.lost)
        words = ngettext("You lost {count} set.", "You lost {count} sets.", lost)
        return words.format(count=spelled(lost)) if lost > self.number else ""


class FewHandCards(Limit):
    key, label, numbers = "hand_cards_at_most", "Play at most … hand cards", range(4)
    allows_auto_draw = True

    def instruction(self) -> str:
        if not self.number:
            return _("Play no hand card.")
        return self.filled(
            ngettext(
                "Play at most {count} hand card.", "Play at most {count} hand cards.", self.number
            )
        )

    def count(self, story: Story) -> tuple[int, int]:
        return len(story.played), self.number

    def breach(self, story: Story) -> str:
        played = len(story.played)
        words = ngettext("You played {count} hand card.", "You played {count} hand cards.", played)
        return words.format(count=spelled(played)) if played > self.number else ""


class AvoidCard(Limit):
    key, label, takes_card = "avoid_card", "Never play the card …", True
    allows_auto_draw = True

    def instruction(self) -> str:
        return self.filled(_("Never play a {value}."))

    def harmful_cards(self) -> Cards:
        return (self.card,)

    def breach(self, story: Story) -> str:
        return self.filled(_("You played a {value}.")) if self.card in story.played else ""


class NeverBust(Limit):
    key, label = "never_bust", "Never go bust"
    allows_auto_draw = True

    def instruction(self) -> str:
        return _("Never go bust.")

    def breach(self, story: Story) -> str:
        busts = [lost.total for lost in story.lost if lost.reason is Reason.BUST]
        return _("You went bust at {total}.").format(total=busts[0]) if busts else ""


class FewTurns(Limit):
    key, label, numbers = "turns_at_most", "Take at most … turns", range(1, 61)

    def instruction(self) -> str:
        return self.filled(
            ngettext("Take at most {count} turn.", "Take at most {count} turns.", self.number)
        )

    def count(self, story: Story) -> tuple[int, int]:
        return story.turns, self.number

    def breach(self, story: Story) -> str:
        words = ngettext("You took {count} turn.", "You took {count} turns.", story.turns)
        return words.format(count=story.turns) if story.turns > self.number else ""


class NeverOver(Limit):
    key, label = "never_over_20", "Never go over 20, even for a moment"

    def instruction(self) -> str:
        return _("Never go over 20.")

    def helpful_cards(self) -> Cards:
        return RAISING

    def breach(self, story: Story) -> str:
        highest = max(story.totals, default=0)
        return _("You reached {total}.").format(total=highest) if highest > TARGET else ""


class NeverStandLow(Limit):
    key, label, numbers = "never_stand_below", "Never stand below …", range(10, TARGET + 1)
    allows_auto_draw = True

    def instruction(self) -> str:
        return self.filled(_("Never stand below {value}."))

    def breach(self, story: Story) -> str:
        lowest = min(story.stands, default=TARGET)
        return _("You stood on {total}.").format(total=lowest) if lowest < self.number else ""


class NeverStandHigh(Limit):
    key, label, numbers = "never_stand_above", "Never stand above …", range(10, TARGET)

    def instruction(self) -> str:
        return self.filled(_("Never stand above {value}."))

    def breach(self, story: Story) -> str:
        highest = max(story.stands, default=0)
        return _("You stood on {total}.").format(total=highest) if highest > self.number else ""


class NoTies(Limit):
    key, label = "never_tie", "Never tie a set"
    allows_auto_draw = True

    def instruction(self) -> str:
        return _("Never tie a set.")

    def breach(self, story: Story) -> str:
        return _("A set was tied.") if any(each.winner is None for each in story.sets) else ""
