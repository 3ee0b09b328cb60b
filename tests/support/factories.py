from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from django.db import connection

from accounts.models import Player
from campaign.journey.models import Storyline
from campaign.opponents.models import Opponent
from campaign.quests.actions import start_attempt
from campaign.quests.models import Medal, Quest
from game import matches
from game.bots.classic import classic_move
from game.bots.puzzles.found import read_position
from game.bots.simulation import movers_view
from game.engine.moves import STAND
from game.engine.view import view_for
from game.models import Computer, Match

PASSWORD = "twenty-or-bust"
DEALER = Computer("Dealer", "classic", "dealer-droid")
HTMX = {"HX-Request": "true"}


def make_member(name, **fields):
    """Auto-draw is off unless it is asked for, since a scripted position counts on every turn."""
    return Player.objects.create_user(name, password=PASSWORD, **{"auto_draw": False} | fields)


def make_opponent(slug, **fields):
    defaults = {"name": slug.title(), "deck": "+1 +2 +3 +4 +5 +6 -1 -2 -3 -4", "in_campaign": True}
    return Opponent.objects.create(slug=slug, **defaults | fields)


def make_quest(slug="quest", medals=((),), **fields):
    """A puzzle that is won by standing at once, unless `fields` say otherwise.

    Each medal is a list of `(kind, value)`.
    """
    opponent = Opponent.objects.first() or make_opponent("host", in_campaign=False)
    defaults = {
        "title": slug.title(),
        "story": "Once upon a table.",
        "opponent": opponent,
        "status": "published",
        "player_sets": 2,
        "opponent_sets": 2,
        "player_board": "10",
        "opponent_board": "10 8",
        "opponent_stood": True,
        "player_hand": "+1 -3",
        "draws": "9 10 10",
    }
    quest = Quest.objects.create(slug=slug, **defaults | fields)
    for rank, conditions in enumerate(medals, 1):
        stored = [{"kind": kind, "value": value} for kind, value in conditions]
        Medal.objects.create(quest=quest, rank=rank, title=f"Medal {rank}", conditions=stored)
    return quest


def make_storyline(slug, stages, **fields):
    """Each stage is its id, or its fields. Unless they say otherwise, one match passes it."""
    defaults = {"title": slug.title(), "status": "published"}
    storyline = Storyline.objects.create(slug=slug, **defaults | fields)
    host = Opponent.objects.first() or make_opponent("host", in_campaign=False)
    for order, given in enumerate(stages, 1):
        given = {"slug": given} if isinstance(given, str) else given
        usual = {"title": given["slug"].title(), "opponent": host, "goal": "match", "order": order}
        storyline.stages.create(**usual | given)
    return storyline


def make_match(player, deal, mode="practice", **terms):
    return matches.start(matches.Terms(mode, (player, DEALER), deal, **terms))


def fresh(match):
    return Match.objects.get(pk=match.pk)


def sensible_move(match):
    state = match.game.state
    return classic_move(view_for(state, state.turn))


def play_out(match):
    while not match.ending:
        matches.play(match, match.game.state.turn, match.version, sensible_move(match))
    return match


def end_match(match, *, won):
    """Ends it through the real door, by the other side's resignation."""
    matches.resign(fresh(match), 1 if won else 0)


def post_move(client, match, move, version=None):
    data = {"move": move, "version": fresh(match).version if version is None else version}
    return client.post(f"{match.get_absolute_url()}move/", data, headers=HTMX)


def play_quest(client, player, quest, moves, **terms):
    match = start_attempt(player, quest, **terms)
    for move in moves.split():
        post_move(client, match, move)
    return fresh(match)


def at_once(*actions):
    """Run them in threads that start together. Gives each one's result, or its exception."""
    barrier = Barrier(len(actions))

    def run(action):
        barrier.wait()
        try:
            return action()
        except Exception as error:
            return error
        finally:
            connection.close()

    with ThreadPoolExecutor(len(actions)) as pool:
        return list(pool.map(run, actions))


def a_move_for(puzzle, *, right):
    moves = map(str, movers_view(read_position(puzzle.position)).legal_moves)
    return next(move for move in moves if (move in puzzle.answers.split()) == right)


def play_badly(match):
    """Stands on every first card."""
    while not match.ending:
        matches.play(match, match.game.state.turn, match.version, STAND)
    return match
