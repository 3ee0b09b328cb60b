"""The computer attempts a quest, going after one medal at a time."""

import random
import time
from collections.abc import Callable, Iterator
from itertools import count
from typing import NamedTuple

from campaign.conditions import Feat
from campaign.conditions.goals import Challenge
from campaign.conditions.story import FinishedSet, Story, story_of
from campaign.quests.solutions import QuestCopy, Solution, earns, write_solution
from campaign.quests.suggested_decks import suggested_deck
from game.bots.evaluator.search import Judgement, Plan, judge, judge_all
from game.bots.simulation import movers_view
from game.engine.cards import Cards
from game.engine.game import Game
from game.engine.play import apply
from game.engine.rules import TARGET
from game.engine.state import Reason
from game.models import COMPUTER_SEAT, HUMAN_SEAT

ATTEMPTS_AT_ONCE = 12
POSITIONS_A_DEAL = 400
HOPELESS = -10.0
# How much a feat counts beside the chance of winning, and how much noise, varied by attempt.
STYLES = [(0.15, 0.0), (0.4, 0.0), (0.25, 0.01), (0.8, 0.03)]


class Report(NamedTuple):
    attempts: int
    earned: int
    solution: Solution | None


def check(
    brief: QuestCopy,
    seconds: float,
    most_attempts: int = 1200,
    report: Callable[[int], None] = lambda percent: None,
) -> list[Report]:
    """Fair attempts for most of the time. Then, for medals still unearned, a search that peeks."""
    began = time.monotonic()
    reports = [Report(0, 0, None) for _ in brief.challenges]
    while reports and reports[0].attempts < most_attempts:
        for index, (attempts, earned, solution) in enumerate(reports):
            challenge = brief.challenges[index]
            games = attempt(brief, challenge, range(attempts, attempts + ATTEMPTS_AT_ONCE))
            won = [game for game in games if earns(game, challenge)]
            solution = solution or next(map(write_solution, won), None)
            reports[index] = Report(attempts + len(games), earned + len(won), solution)
        report(min(int(100 * (time.monotonic() - began) / seconds), 99))
        if time.monotonic() - began > seconds * 0.6:
            break
    unsolved = [index for index, each in enumerate(reports) if not each.solution]
    for done, index in enumerate(unsolved):
        share = (began + seconds - time.monotonic()) / (len(unsolved) - done)
        found = search(brief, brief.challenges[index], time.monotonic() + share)
        reports[index] = reports[index]._replace(solution=found)
    return reports


def _dealt(brief: QuestCopy, deck: Cards, number: int) -> Game:
    return Game.start(brief.deal(f"check-{number}", deck))


def attempt(brief: QuestCopy, challenge: Challenge, numbers: range) -> list[Game]:
    """It sees only what a player would, and gives up once the medal is missed."""
    deck = suggested_deck(brief, challenge)
    games = {number: _dealt(brief, deck, number) for number in numbers}
    dice, given_up = random.Random(numbers.start), set()
    while playing := [n for n in numbers if games[n].state.awaits_move and n not in given_up]:
        theirs = [n for n in playing if games[n].state.turn == COMPUTER_SEAT]
        ours = [n for n in playing if n not in theirs]
        replies = brief.opponent.moves([movers_view(games[n]) for n in theirs])
        for number, move in zip(theirs, replies, strict=True):
            games[number] = games[number].after(move)
        for number, judgement in zip(
            ours, judge_all([movers_view(games[n]) for n in ours]), strict=True
        ):
            zeal, noise = STYLES[number % len(STYLES)]
            rated = _rated(games[number], judgement, challenge, zeal)
            appeal, plan = max(rated, key=lambda pair: pair[0] + dice.gauss(0, noise))
            if appeal <= HOPELESS:
                given_up.add(number)
            games[number] = _after(games[number], plan)
    return list(games.values())


def _after(game: Game, plan: Plan) -> Game:
    if plan.play:
        sets, game = len(game.state.results), game.after(plan.play)
        if len(game.state.results) > sets:  # it filled the ninth slot
            return game
    return game.after(plan.finish)


def _rated(
    game: Game, judgement: Judgement, challenge: Challenge, zeal: float
) -> Iterator[tuple[float, Plan]]:
    floor = min(plan.chance for plan in judgement.plans)
    for plan in judgement.plans:
        if not challenge.conditions:
            yield plan.chance, plan
            continue
        steps = list(game.steps)
        for move in (plan.play, plan.finish):
            if move and not (len(steps) > len(game.steps) and steps[-1].result):
                steps.append(apply(steps[-1].state, move))
        state, story = steps[-1].state, story_of(steps)
        if challenge.judge(story, state.winner).status == "missed":
            yield HOPELESS, plan
            continue
        progress = _progress(challenge, story)
        if not steps[-1].result:
            board, (total, theirs) = state.boards[HUMAN_SEAT], state.totals
            takes_set = min((plan.chance - floor) / (judgement.at_stake or 1), 1)
            if plan.finish.stands:
                played = story.played[story.played_before_set :]
                story.sets.append(
                    FinishedSet(total, theirs, Reason.HIGHER, HUMAN_SEAT, board, played)
                )
                progress += takes_set * (_progress(challenge, story) - progress)
            elif any(
                c.needs_long_board and c.judge(story, False)[0] == "open"
                for c in challenge.conditions
            ):
                progress += len(board) / 9 * (len(board) >= 5) * min((TARGET - total) / 10, 1)
        yield plan.chance + zeal * progress, plan


def _progress(challenge: Challenge, story: Story) -> float:
    return sum(min(c.progress(story), 1) for c in challenge.conditions if isinstance(c, Feat))


def search(brief: QuestCopy, challenge: Challenge, deadline: float) -> Solution | None:
    """Goes back and tries other moves on the same cards, as a player can in a puzzle."""
    deck = suggested_deck(brief, challenge)
    for number in count():
        stack = [_dealt(brief, deck, number)]
        for _ in range(POSITIONS_A_DEAL * (50 if brief.setup.script.draws else 1)):
            if time.monotonic() > deadline or not stack:
                break
            game = stack.pop()
            while game.state.awaits_move and game.state.turn == COMPUTER_SEAT:
                game = game.after(brief.opponent(movers_view(game)))
            if earns(game, challenge):
                return write_solution(game)
            if game.state.awaits_move and not _has_outrun_script(game):
                rated = _rated(game, judge(movers_view(game)), challenge, 0.5)
                ranked = sorted(rated, key=lambda pair: pair[0])
                stack += [_after(game, plan) for appeal, plan in ranked if appeal > HOPELESS]
        if time.monotonic() > deadline:
            break
    return None


def _has_outrun_script(game: Game) -> bool:
    """A puzzle scripted for several sets has its answer within them."""
    return 1 < len(game.deal.script.draws) <= len(game.state.results)
