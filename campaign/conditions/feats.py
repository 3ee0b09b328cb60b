"""Conditions to achieve."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from campaign.conditions.base import Feat, QuestBounds, SetFeat
from campaign.conditions.story import FinishedSet, Story
from game.engine.cards import TIEBREAKER, Cards, parse_cards
from game.engine.rules import BOARD_SLOTS, TARGET
from game.engine.state import Reason

LOWERING = parse_cards("-6 -5 ±6 ±5 -4 ±4")
RESCUING = parse_cards("±4 ±5 ±3 ±6 -4 -5 -3 -6") * 3
FLIPS = parse_cards("2&4 3&6")


def _count_problem(needed: int, reach: QuestBounds) -> str:
    return f"The player holds only {reach.hand_size}." if needed > reach.hand_size else ""


def _lowering_problem(reach: QuestBounds) -> str:
    can_lower = any(card.flips or min(card.values, default=0) < 0 for card in reach.cards)
    return "" if can_lower else "The player cannot have a card that lowers their total."


class ManyHandCards(Feat):
    key, label, numbers = "hand_cards_at_least", "Play at least … hand cards", range(1, 5)
    shortfall = gettext_noop("You played no hand card.")

    def instruction(self) -> str:
        return self.filled(
            ngettext(
                "Play at least {count} hand card.", "Play at least {count} hand cards.", self.number
            )
        )

    def needed(self) -> int:
        return self.number

    def progress(self, story: Story) -> float:
        return len(story.played) / self.number

    def problem(self, reach: QuestBounds) -> str:
        return _count_problem(self.number, reach)


class PlayCard(Feat):
    key, label, takes_card = "play_card", "Play the card …", True
    shortfall = gettext_noop("You did not play a {value}.")

    def instruction(self) -> str:
        return self.filled(_("Play a {value}."))

    def progress(self, story: Story) -> float:
        return self.card in story.played

    def out_of_reach(self, story: Story) -> str:
        return "" if self.card in story.hand else self.filled(_("You were not dealt a {value}."))


class WinWithCard(SetFeat):
    key, label, takes_card = "win_set_with_card", "Win a set in which you played the card …", True
    shortfall = gettext_noop("You won no set with a {value}.")

    def instruction(self) -> str:
        return self.filled(_("Win a set with a {value}."))

    def fits(self, won: FinishedSet) -> bool:
        return self.card in won.played

    def out_of_reach(self, story: Story) -> str:
        spent = sum(finished.played.count(self.card) for finished in story.sets)
        in_play = self.card in story.hand or story.played.count(self.card) > spent
        return "" if in_play else self.filled(_("You have no {value} to play."))


class WinOnTotal(SetFeat):
    key, label, numbers = "win_set_on_total", "Win a set on exactly …", range(-20, TARGET + 1)
    shortfall = gettext_noop("You won no set on exactly {value}.")

    def instruction(self) -> str:
        return self.filled(_("Win a set on exactly {value}."))

    def fits(self, won: FinishedSet) -> bool:
        return won.total == self.number


class WinWithFullBoard(SetFeat):
    key, label = "win_set_with_full_board", "Win a set by filling all nine slots"
    needs_long_board = True
    shortfall = gettext_noop("You won no set with a full board.")

    def wanted_cards(self) -> Cards:
        return LOWERING

    def instruction(self) -> str:
        return _("Win a set by filling all nine slots.")

    def fits(self, won: FinishedSet) -> bool:
        return won.reason is Reason.FULL


class WinByTiebreaker(SetFeat):
    key, label = "win_set_by_tiebreaker", "Win a tied set with the tiebreaker"
    shortfall = gettext_noop("You won no set by the tiebreaker.")

    def instruction(self) -> str:
        return _("Win a tied set with the tiebreaker.")

    def fits(self, won: FinishedSet) -> bool:
        return won.reason is Reason.TIEBREAKER

    def wanted_cards(self) -> Cards:
        return (TIEBREAKER,)

    def problem(self, reach: QuestBounds) -> str:
        return "" if TIEBREAKER in reach.cards else "The player cannot have a ±1T in this quest."


class WinByMargin(SetFeat):
    key, label, numbers = "win_set_by_at_least", "Win a set by … points or more", range(1, 21)
    shortfall = gettext_noop("You won no set by {value} or more.")

    def instruction(self) -> str:
        return self.filled(
            ngettext(
                "Win a set by {count} point or more, with both players standing.",
                "Win a set by {count} points or more, with both players standing.",
                self.number,
            )
        )

    def fits(self, won: FinishedSet) -> bool:
        return (won.margin or 0) >= self.number


class Rescues(Feat):
    key, label, numbers = "rescues_at_least", "Come back from over 20 … times", range(1, 5)
    shortfall = gettext_noop("You never came back from over 20.")

    def instruction(self) -> str:
        if self.number == 1:
            return _("Come back from over 20.")
        if self.number == 2:
            return _("Come back from over 20 twice.")
        return self.filled(
            ngettext(
                "Come back from over 20 {count} time.",
                "Come back from over 20 {count} times.",
                self.number,
            )
        )

    def needed(self) -> int:
        return self.number

    def progress(self, story: Story) -> float:
        return len(story.rescues) / self.number

    def out_of_reach(self, story: Story) -> str:
        enough = len(story.rescues) + len(story.hand) >= self.number
        return "" if enough else _("You have too few cards left.")

    def helpful_cards(self) -> Cards:
        return RESCUING

    def problem(self, reach: QuestBounds) -> str:
        return _count_problem(self.number, reach) or _lowering_problem(reach)


class RescueFrom(Feat):
    key, label, numbers = "rescue_from", "Come back from … or more", range(TARGET + 1, 31)
    shortfall = gettext_noop("You never came back from {value} or more.")

    def instruction(self) -> str:
        return self.filled(_("Come back from {value} or more."))

    def progress(self, story: Story) -> float:
        return any(total >= self.number for total in story.rescues)

    def problem(self, reach: QuestBounds) -> str:
        return _lowering_problem(reach)

    def wanted_cards(self) -> Cards:
        return LOWERING


class WinWithoutCards(SetFeat):
    key, label, numbers = "win_sets_unaided", "Win … sets without a hand card", range(1, 4)
    allows_auto_draw = True
    shortfall = gettext_noop("You won no set without a hand card.")

    def instruction(self) -> str:
        return self.filled(
            ngettext(
                "Win {count} set without a hand card.",
                "Win {count} sets without a hand card.",
                self.number,
            )
        )

    def needed(self) -> int:
        return self.number

    def fits(self, won: FinishedSet) -> bool:
        return not won.played


class WinWithManyCards(SetFeat):
    key, label, numbers = "win_set_playing", "Win a set playing … hand cards in it", range(2, 5)
    shortfall = gettext_noop("You won no set with {value} hand cards in it.")

    def instruction(self) -> str:
        return self.filled(
            ngettext(
                "Win a set with {count} hand card in it.",
                "Win a set with {count} hand cards in it.",
                self.number,
            )
        )

    def why_missed(self) -> str:
        return self.filled(
            ngettext(
                "You won no set with {value} hand card in it.",
                "You won no set with {value} hand cards in it.",
                self.number,
            )
        )

    def fits(self, won: FinishedSet) -> bool:
        return len(won.played) >= self.number

    def problem(self, reach: QuestBounds) -> str:
        return _count_problem(self.number, reach)


class WinOnTwenties(SetFeat):
    key, label, numbers = "win_sets_on_20", "Win … sets on 20", range(1, 4)
    shortfall = gettext_noop("You won no set on 20.")

    def instruction(self) -> str:
        return self.filled(
            ngettext("Win {count} set on 20.", "Win {count} sets on 20.", self.number)
        )

    def needed(self) -> int:
        return self.number

    def fits(self, won: FinishedSet) -> bool:
        return won.total == TARGET


class WinOnLowTotal(SetFeat):
    key, label, numbers = "win_set_on_at_most", "Win a set on … or less", range(-20, TARGET)
    shortfall = gettext_noop("You won no set on {value} or less.")

    def instruction(self) -> str:
        return self.filled(_("Win a set on {value} or less."))

    def fits(self, won: FinishedSet) -> bool:
        return won.total <= self.number


class WinByExactMargin(SetFeat):
    key, label, numbers = "win_set_by_exactly", "Win a set by exactly … points", range(1, 11)
    shortfall = gettext_noop("You won no set by exactly {value}.")

    def instruction(self) -> str:
        return self.filled(
            ngettext(
                "Win a set by exactly {count} point.",
                "Win a set by exactly {count} points.",
                self.number,
            )
        )

    def fits(self, won: FinishedSet) -> bool:
        return won.margin == self.number


class WinWithLongBoard(SetFeat):
    key, label = "win_set_with_slots_at_least", "Win a set with … or more cards on your board"
    numbers, needs_long_board = range(4, BOARD_SLOTS), True
    shortfall = gettext_noop("You won no set with {value} or more cards down.")

    def instruction(self) -> str:
        return self.filled(_("Win a set with {value} or more cards on your board."))

    def fits(self, won: FinishedSet) -> bool:
        return len(won.board) >= self.number

    def wanted_cards(self) -> Cards:
        return LOWERING


class WinWithShortBoard(SetFeat):
    key, label = "win_set_with_slots_at_most", "Win a set with … or fewer cards on your board"
    numbers = range(2, BOARD_SLOTS)
    shortfall = gettext_noop("You won no set with {value} or fewer cards down.")

    def instruction(self) -> str:
        return self.filled(_("Win a set with {value} or fewer cards on your board."))

    def fits(self, won: FinishedSet) -> bool:
        return len(won.board) <= self.number


class OpponentBusts(SetFeat):
    key, label, numbers = "opponent_busts", "See the opponent go bust … times", range(1, 4)
    shortfall = gettext_noop("They never went bust.")

    def instruction(self) -> str:
        if self.number == 1:
            return _("See them go bust.")
        if self.number == 2:
            return _("See them go bust twice.")
        return self.filled(
            ngettext(
                "See them go bust {count} time.", "See them go bust {count} times.", self.number
            )
        )

    def needed(self) -> int:
        return self.number

    def fits(self, won: FinishedSet) -> bool:
        return won.reason is Reason.BUST


class OpponentSpends(Feat):
    key, label, numbers = "opponent_plays", "Make the opponent play … hand cards", range(1, 5)
    shortfall = gettext_noop("They played no hand card.")

    def instruction(self) -> str:
        return self.filled(
            ngettext(
                "Make them play {count} hand card.",
                "Make them play {count} hand cards.",
                self.number,
            )
        )

    def needed(self) -> int:
        return self.number

    def progress(self, story: Story) -> float:
        return story.their_cards_played / self.number

    def problem(self, reach: QuestBounds) -> str:
        held = reach.their_hand_size
        return f"The opponent holds only {held}." if self.number > held else ""


class TieASet(Feat):
    key, label = "tie_a_set", "Tie a set"
    shortfall = gettext_noop("No set was tied.")

    def instruction(self) -> str:
        return _("Tie a set.")

    def progress(self, story: Story) -> float:
        return any(each.winner is None for each in story.sets)


class FlipMany(Feat):
    key, label, numbers = "flip_cards", "Flip … or more cards at once", range(1, 9)
    shortfall = gettext_noop("No flip of yours turned {value} or more cards.")

    def instruction(self) -> str:
        return self.filled(
            ngettext(
                "Flip {count} card or more at once.",
                "Flip {count} cards or more at once.",
                self.number,
            )
        )

    def progress(self, story: Story) -> float:
        return any(turned >= self.number for turned in story.flips)

    def wanted_cards(self) -> Cards:
        return FLIPS

    def problem(self, reach: QuestBounds) -> str:
        can_flip = set(FLIPS) & set(reach.cards)
        return "" if can_flip else "The player cannot have a flip card in this quest."


class GoBelowZero(Feat):
    key, label = "go_below_zero", "Take your total below zero"
    shortfall = gettext_noop("Your total never went below zero.")

    def instruction(self) -> str:
        return _("Take your total below zero.")

    def progress(self, story: Story) -> float:
        return any(total < 0 for total in story.totals)

    def problem(self, reach: QuestBounds) -> str:
        return _lowering_problem(reach)

    def wanted_cards(self) -> Cards:
        return LOWERING
