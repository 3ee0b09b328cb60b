import pytest
from django.test import Client

from accounts.models import Player
from game.bots.simulation import movers_view
from game.engine.moves import parse_move
from game.practice.coach import coach
from game.puzzles import actions
from game.puzzles.choosing import nearest
from game.puzzles.guide import Case
from game.puzzles.models import Puzzle, PuzzleAttempt, PuzzleFlag, Solver
from game.puzzles.ratings import Rating
from game.puzzles.themes import THEMES
from tests.support.factories import HTMX, a_move_for, at_once, make_member

pytestmark = pytest.mark.usefixtures("puzzles")


def shown_at(client, address):
    page = client.get(address).context
    return Puzzle.objects.get(code=page["shown"] or page["address"].split("/")[2])


def answer(client, puzzle, address="", *, right):
    form = {"move": a_move_for(puzzle, right=right), "shown": puzzle.code}
    return client.post(address or puzzle.get_absolute_url(), form, headers=HTMX)


def test_one_game_moves_a_rating_as_in_glickmans_formulas():
    after = Rating(1500, 200).after(Rating(1400, 30), has_won=True)
    assert after == pytest.approx((1563.4, 175.2), abs=0.1)


def test_a_visitor_sees_no_trace_of_the_answer_and_becomes_a_guest_by_answering(client):
    puzzle = Puzzle.objects.first()
    before = client.get(puzzle.get_absolute_url()).text
    Puzzle.objects.update(answers="nonsense", theme="rescue", rating=1)
    after = client.get(puzzle.get_absolute_url()).text
    assert [line for line in before.splitlines() if line not in after and "csrf" not in line] == []
    assert "<meter" not in before
    assert not Player.objects.exists()
    puzzle.save()
    assert "That is the best move." in answer(client, puzzle, right=True).text
    assert Solver.objects.get().player.is_guest


@pytest.mark.parametrize("right", [True, False])
def test_only_a_first_answer_moves_the_two_ratings(client, member, right):
    puzzle = shown_at(client, "/puzzles/")
    assert shown_at(client, "/puzzles/") == puzzle
    first, pressed_again = (answer(client, puzzle, right=right) for _ in range(2))
    assert first.context["verdict"].lines == pressed_again.context["verdict"].lines
    own, other = Solver.objects.get().rating, Puzzle.objects.get(pk=puzzle.pk).rating
    assert (own > 1200, other < puzzle.rating) == (right, right)
    assert "not rated" in answer(client, puzzle, right=not right).text
    assert (Solver.objects.get().rating, Puzzle.objects.get(pk=puzzle.pk).rating) == (own, other)
    assert shown_at(client, "/puzzles/") != puzzle


def test_two_answers_at_once_are_one_attempt(transactional_db):
    player, puzzle = make_member("quick"), Puzzle.objects.first()
    moves = [parse_move(a_move_for(puzzle, right=right)) for right in (True, False)]
    done = at_once(*(lambda m=m: actions.answer(player, puzzle, m, rated=True) for m in moves))
    assert sorted(type(each).__name__ for each in done) == ["NoneType", "PuzzleAttempt"]
    assert Solver.objects.get().attempts == Puzzle.objects.get(pk=puzzle.pk).attempts == 1


def test_the_next_one_suits_the_player_and_is_new_while_any_is(client, member):
    low, high = (nearest(rating, member.pk).rating for rating in (900, 1700))
    assert low < 1300 < high
    Puzzle.objects.exclude(pk__in=Puzzle.objects.order_by("id")[:3]).update(is_retired=True)
    met = []
    for _ in range(4):
        met.append(shown_at(client, "/puzzles/"))
        answer(client, met[-1], right=True)
    assert (len(set(met[:3])), met[3] in met[:3], Solver.objects.get().attempts) == (3, True, 3)
    Puzzle.objects.update(is_retired=True)
    assert "No such puzzle" in client.get("/puzzles/", follow=True).text


def test_practice_by_theme_is_unrated_and_no_way_to_look_an_answer_up(client, member):
    for theme in THEMES:
        puzzle = shown_at(client, f"/puzzles/theme/{theme}/")
        assert puzzle.theme == theme
    answer(client, puzzle, f"/puzzles/theme/{theme}/", right=False)
    answer(client, puzzle, right=True)
    assert (Solver.objects.get().rating, PuzzleAttempt.objects.get().is_right) == (1200, False)


@pytest.mark.parametrize("move", ["", "nonsense", "±6=+5", "+9"])
def test_a_move_that_cannot_be_made_costs_nothing(client, member, move):
    page = client.post(Puzzle.objects.first().get_absolute_url(), {"move": move})
    assert page.context["notice"]
    assert not PuzzleAttempt.objects.exists()


def test_a_streak_ends_at_the_first_mistake_and_stays_on_the_board(client, member):
    address = "/puzzles/streak/"
    client.post(f"{address}begin/")
    first = shown_at(client, address)
    for _ in range(2):
        assert "1 in a row" in answer(client, first, address, right=True).text
    client.post(f"{address}begin/")
    answer(client, shown_at(client, address), address, right=True)
    assert answer(client, first, address, right=False)["HX-Redirect"] == "/puzzles/training/"
    last = shown_at(client, address)
    assert "ends at 2" in answer(client, last, address, right=False).text
    assert "HX-Redirect" in answer(client, last, address, right=True)
    client.post(f"{address}begin/")
    (line,) = Client().get("/puzzles/training/").context["streaks"]
    assert (line.player, line.best_streak, line.streak, line.attempts) == (member, 2, 0, 0)


def test_a_player_flags_one_and_an_admin_retires_it(client, member, admin_client):
    puzzle = Puzzle.objects.first()
    address = f"{puzzle.get_absolute_url()}flag/"
    assert "Answer the puzzle before" in client.post(address, headers=HTMX).text
    answer(client, puzzle, right=False)
    assert "at most 200" in client.post(address, {"note": "x" * 201}, headers=HTMX).text
    for note in ("Odd", "<b>Wrong"):
        client.post(address, {"note": note})
    assert PuzzleFlag.objects.get().note == "<b>Wrong"
    listed = admin_client.get("/admin/game/puzzle/?flags__isempty=0").context["cl"].result_list
    assert list(listed) == [puzzle]
    assert "&lt;b&gt;Wrong" in admin_client.get(f"/admin/game/puzzle/{puzzle.pk}/change/").text
    admin_client.post("/admin/game/puzzle/", {"action": "retire", "_selected_action": puzzle.pk})
    assert nearest(Puzzle.objects.get(pk=puzzle.pk).rating, None) != puzzle
    assert "retired, so it is not rated" in answer(Client(), puzzle, right=True).text


@pytest.mark.parametrize(
    ("case", "counts"),
    [
        (
            Case("", (10, 6), (10, 9), "-3", they_stood=True),
            "4 of the 36 cards left beat their 19 if you draw on 16. "
            "With a card from your hand, 4 more do.",
        ),
        (
            Case("", (9, 7), (8, 4), "-3 -5", 2),
            "21 of the 36 cards left would take 16 over 20. "
            "Your hand brings you back from 17 of them.",
        ),
        (Case("", (10, 10), (9, 8)), "24 of the 36 cards left would take their 17 over 20."),
        (Case("", (10, 10), (2, 3)), ""),
        (
            Case("", (9, 9), (8, 4)),
            "Of the 36 cards left, 7 would take their 12 past your 18 and stay within 20, "
            "and 6 would take it over.",
        ),
        (
            Case("", (9, 7, 7), (10, 10), "-6", 1, they_stood=True),
            "The most that a card brings you back to is 17, against their 20.",
        ),
        (Case("", (10, 9), (10, 8), they_stood=True), ""),
    ],
)
def test_the_counts_are_those_made_by_hand(case, counts):
    assert coach(movers_view(case.game)).counts == counts
