"""Thousands of events with drop-outs, late entries and no-shows, checked against brute force."""

from collections import Counter
from functools import cache
from math import inf
from random import Random

from game.events.pairing import first_knockout_round, next_knockout_round, swiss_round
from game.events.standings import Result, final_places, points_in, standings


def played(pairs, dice):
    def winner(first, second):
        return first if second is None else dice.choices((first, second, None), (10, 10, 1))[0]

    return [Result(*pair, winner(*pair)) for pair in pairs]


def costs_after(players, results):
    """For a pair: whether it is a repeat, weighed far above the square of its gap in points."""
    met, points = Counter(frozenset(each[:2]) for each in results), points_in(results)
    byes = {player: met[frozenset((player, None))] for player in players}
    scores = {player: points[player] for player in players}
    scores[None] = min(scores.values()) - 1

    def cost(one, other):
        if other is None and byes[one] > min(byes.values()):
            return inf
        return 10_000 * met[frozenset((one, other))] + (scores[one] - scores[other]) ** 2

    return cost


def least_cost(players, cost):
    @cache
    def best(left):
        return min(
            (
                cost(left[0], other) + best(tuple(each for each in left[1:] if each != other))
                for other in left[1:]
            ),
            default=0,
        )

    return best((*players, *[None] * (len(players) % 2)))


def test_no_swiss_round_could_have_been_paired_better():
    rounds = repeats = 0
    for seed in range(1500):
        dice, results = Random(seed), []
        players = list(range(1, entered := dice.randint(5, 10)))
        for _round in range(dice.randint(2, 5)):
            pairs, cost = swiss_round(players, results, dice), costs_after(players, results)
            assert sorted(each for pair in pairs for each in pair if each) == sorted(players), seed
            total = sum(cost(*pair) for pair in pairs)
            assert total == least_cost(players, cost) < inf, seed
            rounds, repeats = rounds + 1, repeats + (total >= 10_000)
            results += played(pairs, dice)
            players = players[:2] + [each for each in players[2:] if dice.random() > 0.1]
            if dice.random() < 0.2:
                players.append(entered := entered + 1)
    assert (rounds > 5000, repeats > 100) == (True, True)


def test_a_field_of_127_has_no_repeat_or_second_bye_and_one_clear_leader():
    dice, players, results = Random(1), list(range(1, 128)), []
    for _round in range(7):
        pairs = swiss_round(players, results, dice)
        results += [Result(*pair, pair[0] if pair[1] is None else min(pair)) for pair in pairs]
    assert set(Counter(frozenset(each[:2]) for each in results).values()) == {1}
    assert [line.points for line in standings(players, results)[:2]] == [7, 6]


def test_every_knockout_ends_with_one_table_and_places_for_all():
    for seed in range(1000):
        dice = Random(seed)
        players = list(range(1, dice.randint(2, 128) + 1))
        pairs = first_knockout_round(players)
        byes = sorted(first for first, second in pairs if second is None)
        assert byes == players[: 2 * len(pairs) - len(players)] != players, seed
        halves = [
            {each for pair in half for each in pair} for half in (pairs[: len(pairs) // 2], pairs)
        ]
        assert len(pairs) == 1 or (1 in halves[0], 2 in halves[0]) == (True, False), seed
        rounds = [played(pairs, dice)]
        while len(rounds[-1]) > 1:
            rounds.append(played(next_knockout_round([each.winner for each in rounds[-1]]), dice))
        places, champion = final_places(players, rounds), rounds[-1][0].winner
        assert sorted(places) == players, seed
        assert [p for p in players if places[p] == 1] == [champion] * (champion is not None), seed


def test_the_published_tie_breaks():
    results = [Result(1, 2, 1), Result(3, 4, 3), Result(5, None, 5)]
    results += [Result(1, 3, 3), Result(5, 2, 2), Result(4, None, 4)]
    assert [tuple(line) for line in standings([5, 4, 2, 1, 3], results)] == [
        (3, 2, 2, 2),
        (1, 1, 3, 1),
        (2, 1, 2, 1),
        (4, 1, 2, 0),
        (5, 1, 1, 0),
    ]
    assert [line.player for line in standings([2, 3, 1], [])] == [2, 3, 1]
    semis, final = [Result(3, 4, 4), Result(1, 2, 1)], [Result(4, 1, 4)]
    assert final_places([3, 1, 2, 4, 5], [semis, final]) == {4: 1, 1: 2, 3: 3, 2: 3, 5: 5}
