"""Every reason that the coach gives is checked against the position, by the rules themselves."""

import random
import re

import pytest

from game.bots.evaluator.search import judge
from game.engine.board import Placed, breaks_ties, draw_odds
from game.engine.cards import CARDS
from game.engine.deal import Deal
from game.engine.game import Game
from game.engine.moves import END, STAND
from game.engine.numbers import signed
from game.engine.play import apply, legal_moves
from game.engine.rules import CHOICES, Rules
from game.engine.state import Phase, put
from game.engine.view import view_for
from game.practice.coach import coach
from tests.support.positions import game, view


class Facts:
    """What the advised plan, and standing instead of it, really lead to."""

    def __init__(self, seen):
        self.seen, self.plan, self.me = seen, judge(seen).best, seen.seat
        step = apply(seen.imagined(), self.plan.move)
        if self.plan.play and not step.result:
            step = apply(step.state, self.plan.finish)
        self.after, self.result = step.state, step.result
        self.reason = self.result and self.result.reason
        self.wins = bool(self.result) and self.result.winner == self.me
        self.loses = bool(self.result) and self.result.winner == seen.other
        self.mine, self.theirs = self.after.totals[self.me], self.after.totals[seen.other]
        self.standing = apply(seen.imagined(), STAND).result
        self.odds = draw_odds(*seen.boards)
        self.bust = 100 * sum(p for value, p in self.odds.items() if seen.total + value > 20)
        self.can_return = any(seen.total_after(play) <= 20 for play in seen.plays)

    def covers_a_draw(self):
        seen = self.seen
        for value in (value for value in self.odds if seen.total + value > 20):
            board = (*seen.boards[self.me], Placed(value))
            later = seen._replace(boards=put(seen.boards, self.me, board), phase=Phase.DRAWN)
            if len(board) < 9 and any(later.total_after(play) <= 20 for play in later.plays):
                return True
        return False


# Each clause that a reason may have, and what must hold if it does.
CLAIMS = {
    r"This set is lost": lambda f: f.loses,
    r"and the match with it": lambda f: f.after.winner == f.seen.other,
    r"no card brings you back": lambda f: f.seen.total > 20 and not f.can_return,
    r"no rescue here is worth the card": lambda f: f.seen.total > 20 and f.can_return,
    r"you have played this turn's card": lambda f: f.seen.phase is Phase.PLAYED,
    r"so keep your hand for the next": lambda f: f.seen.hand and f.after.winner is None,
    r"It fills your ninth slot": lambda f: f.reason == "full",
    r"(?:It makes|It leaves you on) (\S+?)(?=[ ,.])": lambda f, n: n == signed(f.mine),
    r"flips their board to (\S+?)(?=[,.])": lambda f, n: n == signed(f.theirs),
    r"They have stood, so that busts them": lambda f: f.wins and f.theirs > 20,
    r"They have stood, and are now over 20 on (\d+): the set is yours": lambda f, n: (
        f.wins and int(n) == f.theirs > 20
    ),
    r"and that wins the set|Standing wins the set now": lambda f: f.wins,
    r"and costs you no card": lambda f: not f.plan.play,
    r"and your tiebreaker wins the tie|you are level, and you have the tiebreaker": lambda f: (
        f.wins and f.reason == "tiebreaker"
    ),
    r"for a tie|Standing ties the set, which counts for nobody": lambda f: f.reason == "tie",
    r"cancelling their tiebreaker": lambda f: breaks_ties(f.after.boards[1 - f.me], f.seen.rules),
    r"That is better than risking the set|Going on is the worse bet": lambda f: f.result,
    r"Without a card, you lose the set": lambda f: f.standing and f.standing.winner == 1 - f.me,
    r"so they are bust unless their next turn saves them": lambda f: f.theirs > 20 and not f.result,
    r"a total to stand on, and that is worth a card here": lambda f: f.plan.finish == STAND,
    r"which sets up your next draw": lambda f: f.plan.finish == END and not f.result,
    r"Standing on (\S+) is best": lambda f, n: n == signed(f.mine) and f.plan.move == STAND,
    r"[Tt]he chance that (?:another card|the draw) takes you over 20 is (\d+)%": lambda f, n: (
        int(n) == round(f.bust) > 0
    ),
    r"No card can bust you, so drawing again is free|The next card cannot take you over 20": (
        lambda f: not f.bust
    ),
    r"You are level on (\S+), but their tiebreaker would win the set if you stood": lambda f, n: (
        n == signed(f.theirs) and f.standing[1:] == (1 - f.me, "tiebreaker")
    ),
    r"Standing on \S+ would only tie the set, and drawing is the better bet": lambda f: (
        f.standing.reason == "tie"
    ),
    r"They stand on (\S+), so standing on \S+ would lose": lambda f, n: (
        n == signed(f.theirs) and f.standing[1:] == (1 - f.me, "higher")
    ),
    r"Standing on \S+ loses too often": lambda f: f.standing is None,
    r"but your hand may bring you back": Facts.covers_a_draw,
    r"Your cards will be worth more later": lambda f: f.seen.hand and f.seen.sets_won != (2, 2),
}


def positions(matches):
    """From loose play, heavy in yellow cards, so that the rare endings come up."""
    dice = random.Random(1)
    pool = [*CARDS.values(), *[CARDS[name] for name in ("±1T", "±1T", "2&4", "3&6")] * 4]
    for seed in range(matches):
        decks = tuple(tuple(dice.choices(pool, k=10)) for _ in range(2))
        match = Game.start(Deal(str(seed), decks, Rules(*map(dice.choice, CHOICES.values()))))
        while match.state.awaits_move:
            yield (seen := view_for(match.state, match.state.turn))
            usual = STAND if seen.total >= dice.choice([15, 17, 19]) else END
            is_loose = seen.total > 11 and dice.random() < 0.3
            match = match.after(dice.choice(legal_moves(match.state)) if is_loose else usual)


EXAMPLES = {
    "would only tie the set": view("10 5", "10 5!", hand="-6 -5 -4 -3", sets=(2, 2)),
    "and the match with it": view("10 9 8", "10", sets=(2, 2)),
    "their tiebreaker would win": view("10 8", "10 7 ±1T=+1!"),
    "so that busts them": view("10 5", "10 9 -4 5!", hand="2&4", flip="table", sets=(2, 2)),
    "the set is yours": view_for(
        game("10", "10 9 -4 5!", hand="2&4", draws="5", flip="table", moves="2&4").state, 0
    ),
    "cancelling their tiebreaker": view("10 9", "10 9 ±1T=+1!", hand="±1T", sets=(2, 2)),
    "fills your ninth slot": view("1 1 1 2 2 2 3 3", "10 10!", hand="+1", sets=(2, 2)),
}


@pytest.mark.parametrize("words", EXAMPLES)
def test_the_coach_names_what_decides_the_position(words):
    assert words in coach(EXAMPLES[words]).reason


def test_every_clause_of_every_reason_is_true_and_every_clause_comes_up():
    used = set()
    for seen in (*EXAMPLES.values(), *positions(150)):
        facts, unchecked = Facts(seen), (reason := coach(seen).reason)
        for claim, holds in CLAIMS.items():
            if found := re.search(claim, reason):
                assert holds(facts, *found.groups()), (reason, seen)
                unchecked = unchecked.replace(found[0], "")
                used.add(claim)
        assert not re.sub(r"\W|\band\b|\bIt\b", "", unchecked), (reason, seen)
        assert facts.theirs == seen.other_total or "flips their board" in reason, (reason, seen)
        assert facts.reason != "tiebreaker" or "tiebreaker" in reason, (reason, seen)
    assert used == set(CLAIMS)
