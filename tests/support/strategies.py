"""Random matches, for property tests."""

from hypothesis import strategies as st

from game.engine.cards import CARDS
from game.engine.deal import Deal
from game.engine.game import Game
from game.engine.moves import END
from game.engine.play import legal_moves
from game.engine.rules import CHOICES, Rules
from tests.support.positions import deal

decks = st.tuples(*[st.sampled_from(list(CARDS.values()))] * 10)
rules = st.builds(Rules, *map(st.sampled_from, CHOICES.values()))
under_way = deal("4 D 7", "9 2 2&4", hand="3&6 ±2", their_hand="D", draws="4 4 / 1", sets=(1, 2))


@st.composite
def games(draw):
    seed = str(draw(st.integers()))
    dealt = Deal(seed, (draw(decks), draw(decks)), draw(rules))
    game = Game.start(draw(st.sampled_from([dealt, dealt, under_way._replace(seed=seed)])))
    chance = draw(st.randoms(use_true_random=False))
    for _ in range(draw(st.sampled_from([5, 30, 200]))):
        if moves := legal_moves(game.state):
            game = game.after(chance.choice([*moves, END, END]))
    return game
