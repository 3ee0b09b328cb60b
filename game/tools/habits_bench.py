"""The computer players' mistakes: that they look like a person's, and can be told apart."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from math import log

from game.bots.decks import DECKS, STARTER_DECK
from game.bots.habits import CHASING_A_FULL_BOARD, TEMPERAMENTS, TOO_LOW_FOR_A_CARD
from game.bots.players import CLASSIC, bot_named
from game.bots.simulation import play_all
from game.bots.skill import MASTER_SKILL
from game.engine.deal import Deal
from game.engine.game import Game
from game.engine.rules import TARGET
from game.engine.state import Moved
from game.tools.parallel import on_all_cores
from game.tools.targets import Targets

SKILLS = (0, 35, 62, 84, 95)
PLAYED_DECKS = ("1", "2", "3", "ii-average", "ii-hard", "ii-very-hard")
MATCHES_WATCHED = 3
# The skill up to which a temperament must be named from that many matches.
RECOGNISABLE_TO = 62


def cards_played(game: Game, seat: int) -> Iterator[bool]:
    """For each hand card, whether it was thrown away. This reads only what an onlooker sees."""
    for index, (event, state, _result) in enumerate(game.steps):
        if isinstance(event, Moved) and event.seat == seat and event.move.card:
            before, after = game.steps[index - 1].state.totals[seat], state.totals[seat]
            ended = next(
                (step.result for step in game.steps[index : index + 2] if step.result), None
            )
            has_served = ended is not None and ended.winner != 1 - seat
            is_chasing = len(state.boards[seat]) >= CHASING_A_FULL_BOARD
            yield before <= TARGET and after <= TOO_LOW_FOR_A_CARD and not has_served | is_chasing


def _as_seen(game: Game, seat: int) -> Iterator[str]:
    """Each decision on a total that leaves a choice, as the other player sees it."""
    for before, (event, _state, _result) in pairwise(game.steps):
        if isinstance(event, Moved) and event.seat == seat:
            total = min(before.state.totals[seat], TARGET + 1)
            if total > 10:
                action = "card" if event.move.card else str(event.move)
                yield f"{total} {action} {before.state.stood[1 - seat]}"


def _watch(job: tuple[str, str, int]) -> tuple[list[bool], list[list[str]]]:
    name, deck, matches = job
    bots = (bot_named(name), bot_named(CLASSIC))
    deals = [Deal(f"{name}/{deck}/{n}", (DECKS[deck], STARTER_DECK)) for n in range(matches)]
    games = play_all([(deal, bots) for deal in deals])
    cards = [is_thrown for game in games for is_thrown in cards_played(game, 0)]
    return cards, [list(_as_seen(game, 0)) for game in games]


def check_habits(targets: Targets, matches: int) -> None:
    players = [f"{skill}:{temperament}" for skill, temperament in product(SKILLS, TEMPERAMENTS)]
    rows = list(product((*players, str(MASTER_SKILL), CLASSIC), PLAYED_DECKS))
    # Master's share is the only one near the limit, so it gets the larger sample.
    jobs = [(*row, max(matches // (5 if row[0].isdigit() else 40), 6)) for row in rows]
    watched = dict(zip(rows, on_all_cores(_watch, jobs, "Watching"), strict=True))
    shares = {row: sum(cards) / (len(cards) or 1) for row, (cards, _seen) in watched.items()}
    for label, names in (
        ("below Master", players),
        ("Master", [str(MASTER_SKILL)]),
        ("Classic", [CLASSIC]),
    ):
        worst = max((row for row in rows if row[0] in names), key=shares.__getitem__)
        line = f"Cards thrown away, {label}: at worst {shares[worst]:.1%}, with deck {worst[1]}"
        targets.check(line, "at most 5%", shares[worst] <= 0.05)
    for skill in SKILLS:
        seen = {
            temperament: [
                m for deck in PLAYED_DECKS for m in watched[f"{skill}:{temperament}", deck][1]
            ]
            for temperament in TEMPERAMENTS
        }
        share = _share_named(seen)
        line = f"Skill {skill}: temperament named from {MATCHES_WATCHED} matches in {share:.0%}"
        if skill <= RECOGNISABLE_TO:
            targets.check(line, "at least 60%, where a guess gets 25%", share >= 0.6)
        else:
            print(line)


def _share_named(seen: dict[str, list[list[str]]]) -> float:
    """An onlooker learns from half of the matches, and names the player of a few of the others."""
    learnt = {name: Counter(m for match in each[::2] for m in match) for name, each in seen.items()}

    def likelihood(name: str, moves: Sequence[str]) -> float:
        return sum(log((learnt[name][move] + 0.5) / learnt[name].total()) for move in moves)

    verdicts = []
    for name, each in seen.items():
        unseen = each[1::2]
        for start in range(0, len(unseen), MATCHES_WATCHED):
            moves = [move for match in unseen[start : start + MATCHES_WATCHED] for move in match]
            verdicts.append(max(learnt, key=lambda guess: likelihood(guess, moves)) == name)
    return sum(verdicts) / len(verdicts)
