"""Conditions to achieve."""

from campaign.quests.conditions.base import Feat, Reach, SetFeat, counted, times
from campaign.quests.story import FinishedSet, Story
from game.engine.cards import TIEBREAKER, Cards, parse_cards
from game.engine.rules import BOARD_SLOTS, TARGET
from game.engine.state import Reason

LOWERING = parse_cards("-6 -5 ±6 ±5 -4 ±4")
FLIPS = parse_cards("2&4 3&6")


def _count_problem(needed: int, reach: Reach) -> str:
    return f"The player holds only {reach.hand_size}." if needed > reach.hand_size else ""


def _lowering_problem(reach: Reach) -> str:
    can_lower = any(card.flips or min(card.values, default=0) < 0 for card in reach.cards)
    return "" if can_lower else "The player cannot have a card that lowers their total."


class ManyHandCards(Feat):
    key, label, numbers = "hand_cards_at_least", "Play at least … hand cards", range(1, 5)
    shortfall = "You played too few hand cards."

    def sentence(self) -> str:
        return f"play at least {counted(self.number, 'hand card')}"

    def progress(self, story: Story) -> float:
        return len(story.played) / self.number

    def problem(self, reach: Reach) -> str:
        return _count_problem(self.number, reach)


class PlayCard(Feat):
    key, label, takes_card = "play_card", "Play the card …", True
    shortfall = "You did not play a {value}."

    def sentence(self) -> str:
        return f"play a {self.card}"

    def progress(self, story: Story) -> float:
        return self.card in story.played

    def out_of_reach(self, story: Story) -> str:
        return "" if self.card in story.hand else f"You were not dealt a {self.card}."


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
    needs_long_board = True
    shortfall = "You won no set with a full board."

    def wanted_cards(self) -> Cards:
        return LOWERING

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

    def wanted_cards(self) -> Cards:
        return (TIEBREAKER,)

    def problem(self, reach: Reach) -> str:
        return "" if TIEBREAKER in reach.cards else "The player cannot have a ±1T in this quest."


class WinByMargin(SetFeat):
    key, label, numbers = "win_set_by_at_least", "Win a set by … points or more", range(1, 21)
    shortfall = "You won no set by {value} or more."

    def sentence(self) -> str:
        return f"win a set by {counted(self.number, 'point')} or more, with both standing"

    def fits(self, won: FinishedSet) -> bool:
        return (won.margin or 0) >= self.number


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

    def problem(self, reach: Reach) -> str:
        return _count_problem(self.number, reach) or _lowering_problem(reach)


class RescueFrom(Feat):
    key, label, numbers = "rescue_from", "Come back from … or more", range(TARGET + 1, 31)
    shortfall = "You never came back from {value} or more."

    def sentence(self) -> str:
        return f"come back from {self.number} or more"

    def progress(self, story: Story) -> float:
        return any(total >= self.number for total in story.rescues)

    def problem(self, reach: Reach) -> str:
        return _lowering_problem(reach)

    def wanted_cards(self) -> Cards:
        return LOWERING


class WinWithoutCards(SetFeat):
    key, label, numbers = "win_sets_unaided", "Win … sets without a hand card", range(1, 4)
    shortfall = "You won too few sets without a hand card."

    def sentence(self) -> str:
        return f"win {counted(self.number, 'set')} without a hand card"

    def needed(self) -> int:
        return self.number

    def fits(self, won: FinishedSet) -> bool:
        return not won.played


class WinWithManyCards(SetFeat):
    key, label, numbers = "win_set_playing", "Win a set playing … hand cards in it", range(2, 5)
    shortfall = "You won no set with {value} hand cards in it."

    def sentence(self) -> str:
        return f"win a set with {counted(self.number, 'hand card')} in it"

    def fits(self, won: FinishedSet) -> bool:
        return len(won.played) >= self.number

    def problem(self, reach: Reach) -> str:
        return _count_problem(self.number, reach)


class WinOnTwenties(SetFeat):
    key, label, numbers = "win_sets_on_20", "Win … sets on 20", range(1, 4)
    shortfall = "You won too few sets on 20."

    def sentence(self) -> str:
        return f"win {counted(self.number, 'set')} on 20"

    def needed(self) -> int:
        return self.number

    def fits(self, won: FinishedSet) -> bool:
        return won.total == TARGET


class WinOnLowTotal(SetFeat):
    key, label, numbers = "win_set_on_at_most", "Win a set on … or less", range(-20, TARGET)
    shortfall = "You won no set on {value} or less."

    def sentence(self) -> str:
        return f"win a set on {self.number} or less"

    def fits(self, won: FinishedSet) -> bool:
        return won.total <= self.number


class WinByExactMargin(SetFeat):
    key, label, numbers = "win_set_by_exactly", "Win a set by exactly … points", range(1, 11)
    shortfall = "You won no set by exactly {value}."

    def sentence(self) -> str:
        return f"win a set by exactly {counted(self.number, 'point')}"

    def fits(self, won: FinishedSet) -> bool:
        return won.margin == self.number


class WinWithLongBoard(SetFeat):
    key, label = "win_set_with_slots_at_least", "Win a set with … or more cards on your board"
    numbers, needs_long_board = range(4, BOARD_SLOTS), True
    shortfall = "You won no set with {value} or more cards down."

    def sentence(self) -> str:
        return f"win a set with {self.number} or more cards on your board"

    def fits(self, won: FinishedSet) -> bool:
        return len(won.board) >= self.number

    def wanted_cards(self) -> Cards:
        return LOWERING


class WinWithShortBoard(SetFeat):
    key, label = "win_set_with_slots_at_most", "Win a set with … or fewer cards on your board"
    numbers = range(2, BOARD_SLOTS)
    shortfall = "You won no set with {value} or fewer cards down."

    def sentence(self) -> str:
        return f"win a set with {self.number} or fewer cards on your board"

    def fits(self, won: FinishedSet) -> bool:
        return len(won.board) <= self.number


class OpponentBusts(SetFeat):
    key, label, numbers = "opponent_busts", "See the opponent go bust … times", range(1, 4)
    shortfall = "The opponent went bust too seldom."

    def sentence(self) -> str:
        return "see them go bust" + (f" {times(self.number)}" if self.number > 1 else "")

    def needed(self) -> int:
        return self.number

    def fits(self, won: FinishedSet) -> bool:
        return won.reason is Reason.BUST


class OpponentSpends(Feat):
    key, label, numbers = "opponent_plays", "Make the opponent play … hand cards", range(1, 5)
    shortfall = "They played too few hand cards."

    def sentence(self) -> str:
        return f"make them play {counted(self.number, 'hand card')}"

    def progress(self, story: Story) -> float:
        return story.their_cards_played / self.number

    def problem(self, reach: Reach) -> str:
        held = reach.their_hand_size
        return f"The opponent holds only {held}." if self.number > held else ""


class TieASet(Feat):
    key, label = "tie_a_set", "Tie a set"
    shortfall = "No set was tied."

    def sentence(self) -> str:
        return "tie a set"

    def progress(self, story: Story) -> float:
        return any(each.winner is None for each in story.sets)


class FlipMany(Feat):
    key, label, numbers = "flip_cards", "Flip … or more cards at once", range(1, 9)
    shortfall = "No flip of yours turned {value} or more cards."

    def sentence(self) -> str:
        return f"flip {counted(self.number, 'card')} or more at once"

    def progress(self, story: Story) -> float:
        return any(turned >= self.number for turned in story.flips)

    def wanted_cards(self) -> Cards:
        return FLIPS

    def problem(self, reach: Reach) -> str:
        can_flip = set(FLIPS) & set(reach.cards)
        return "" if can_flip else "The player cannot have a flip card in this quest."


class GoBelowZero(Feat):
    key, label = "go_below_zero", "Take your total below zero"
    shortfall = "Your total never went below zero."

    def sentence(self) -> str:
        return "take your total below zero"

    def progress(self, story: Story) -> float:
        return any(total < 0 for total in story.totals)

    def problem(self, reach: Reach) -> str:
        return _lowering_problem(reach)

    def wanted_cards(self) -> Cards:
        return LOWERING
