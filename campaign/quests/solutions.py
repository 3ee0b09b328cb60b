"""Recorded matches that earn a medal, and whether they still do."""

from typing import NamedTuple

from campaign.conditions.goals import Challenge
from campaign.conditions.story import story_of
from campaign.quests.models import Medal, Quest, UnsolvedMedal
from campaign.quests.setup import Setup
from game.bots.players import Bot, bot_named
from game.bots.simulation import movers_view
from game.decks import Supply
from game.engine.cards import Cards, parse_cards, write_cards
from game.engine.deal import Deal
from game.engine.errors import MalformedError, PazaakError
from game.engine.game import Game
from game.engine.moves import parse_move
from game.models import COMPUTER_SEAT, HUMAN_SEAT

Solution = dict[str, str]
MOST_MOVES = 1000


class QuestCopy(NamedTuple):
    """All that is needed to play a quest, away from the database."""

    setup: Setup
    supply: Supply
    opponent: Bot
    opponent_deck: Cards
    challenges: list[Challenge]

    @classmethod
    def of(cls, quest: Quest) -> "QuestCopy":
        setup, opponent = quest.setup, quest.opponent
        challenges = [medal.challenge for medal in quest.medals.all()]
        return cls(
            setup, setup.supply, bot_named(opponent.computer.bot), opponent.cards, challenges
        )

    def deal(self, seed: str, deck: Cards) -> Deal:
        return self.setup.deal(seed, deck, self.opponent_deck)


def earns(game: Game, challenge: Challenge) -> bool:
    winner = game.state.winner
    return winner == HUMAN_SEAT and challenge.judge(story_of(game.steps), winner).status == "met"


def write_solution(game: Game) -> Solution:
    deal = game.deal
    moves = " ".join(map(str, game.moves))
    return {"seed": deal.seed, "deck": write_cards(deal.decks[HUMAN_SEAT]), "moves": moves}


def parse_solution(given: object) -> Solution:
    parts = [given.get(k, "") for k in ("seed", "deck", "moves")] if isinstance(given, dict) else []
    if not parts or not all(isinstance(part, str) for part in parts):
        raise MalformedError("It has a seed, a deck and moves, each on one line.")
    seed, deck, moves = parts
    if not seed.isprintable() or len(seed) > 100 or len(moves.split()) > MOST_MOVES:
        raise MalformedError(f"A seed has at most 100 letters, and a match {MOST_MOVES:,} moves.")
    tidy_moves = " ".join(str(parse_move(move)) for move in moves.split())
    return {"seed": seed.lower(), "deck": write_cards(parse_cards(deck)), "moves": tidy_moves}


def replayed(brief: QuestCopy, challenge: Challenge, solution: Solution | None) -> Game | None:
    """The solution's match, if the quest and its opponent as they are now still allow it."""
    if not solution:
        return None
    deck = parse_cards(solution["deck"])
    if brief.setup.player_chooses_deck and brief.supply.problems(deck):
        return None
    game, views, replies = Game.start(brief.deal(solution["seed"], deck)), [], []
    try:
        for move in map(parse_move, solution["moves"].split()):
            if game.state.turn == COMPUTER_SEAT:
                views.append(movers_view(game))
                replies.append(move)
            game = game.after(move)
    except PazaakError:
        return None
    return game if earns(game, challenge) and brief.opponent.moves(views) == replies else None


def offer(brief: QuestCopy, medal: Medal, solution: Solution | None) -> bool:
    """Keep this solution unless the medal has one that works. Returns whether it now has one."""
    if not replayed(brief, medal.challenge, medal.solution):
        if not replayed(brief, medal.challenge, solution):
            return False
        medal.solution = solution
        Medal.objects.filter(pk=medal.pk).update(solution=solution)
    UnsolvedMedal.objects.filter(medal=medal.pk).delete()
    return True


def unsolved(quest: Quest) -> list[Medal]:
    brief = QuestCopy.of(quest)
    return [m for m in quest.medals.all() if not replayed(brief, m.challenge, m.solution)]
