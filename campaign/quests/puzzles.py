"""What helps a player to reason a puzzle out: its coming draws, taking back, and hints."""

from django.utils.translation import gettext as _

from campaign.conditions.goals import Challenge
from campaign.quests import actions
from campaign.quests.models import Quest
from campaign.quests.puzzle_lines import TooManyLinesError, is_on_script, winning_lines
from campaign.quests.solutions import QuestCopy, replayed
from game import matches
from game.bots.players import bot_named
from game.bots.simulation import movers_view
from game.engine.board import main_cards
from game.engine.deal import Deal
from game.engine.game import Game
from game.engine.moves import Move
from game.engine.rules import TARGET
from game.engine.state import Moved
from game.engine.view import View
from game.errors import RefusedError, StaleMoveError
from game.models import HUMAN_SEAT, Match
from game.modes import ComingSet
from game.words.authored import authored
from game.words.teller import instruction

POSITIONS_FOR_A_HINT = 1500


def is_puzzle(deal: Deal) -> bool:
    """Whether it begins alike every time, so that going back reveals nothing."""
    script = deal.script
    is_hand_fixed = script.hands[HUMAN_SEAT] is not None or not script.hand_sizes[HUMAN_SEAT]
    return bool(script.draws) and is_hand_fixed


def coming_draws(game: Game) -> tuple[ComingSet, ...]:
    deal, state = game.deal, game.state
    now = len(state.results) - (state.winner is not None)
    drawn = len(main_cards(*state.boards)) - len(deal.laid_out(now))
    this_set, *later = deal.script.draws[now:] or ((),)
    left = this_set[drawn:]
    found = [ComingSet(_("Coming") if left else _("The rest of this set is left to chance."), left)]
    for index, cards in enumerate(later, now + 1):
        is_own = deal.starter(index) == HUMAN_SEAT
        caption = _("Set {number}, you first") if is_own else _("Set {number}, they first")
        found.append(ComingSet(caption.format(number=state.set_number + index - now), cards))
    return tuple(each for each in found if each.cards or each is found[0])


def before_the_last_move(game: Game) -> Game | None:
    """The player's latest decision that no card left to chance had come before."""
    for index, step in reversed(list(enumerate(game.steps))):
        if isinstance(step.event, Moved) and step.event.seat == HUMAN_SEAT:
            earlier = game._replace(steps=game.steps[:index])
            if is_on_script(earlier) and not _is_bust_whatever_they_do(movers_view(earlier)):
                return earlier
    return None


def _is_bust_whatever_they_do(view: View) -> bool:
    return min([view.total, *map(view.total_after, view.plays)]) > TARGET


def take_back(match: Match, version: str) -> Match:
    """Returns the match to play on.

    That is a new attempt if this one has ended, since its result stands, or if it has shown a card
    that was left to chance, which must not be known the second time.
    """
    attempt, deal = match.attempt, match.game.deal
    if version != str(match.version):
        raise StaleMoveError
    if not is_puzzle(deal):
        raise RefusedError(_("Moves can be taken back only in a puzzle."))
    if (earlier := before_the_last_move(match.game)) is None:
        raise RefusedError(_("There is no move to take back."))
    if not match.ending and is_on_script(match.game):
        matches.advance(match, earlier)
        return match
    quest = actions.check_open(attempt.player, attempt.quest, play_test=attempt.is_play_test)
    if not _is_as_it_was(quest, match):
        raise RefusedError(_("This puzzle has changed, so it can only be begun again."))
    matches.resign(match, HUMAN_SEAT)
    terms = {"aim": actions.aim_of(attempt), "moves": earlier.moves}
    return actions.start_attempt(attempt.player, quest, play_test=attempt.is_play_test, **terms)  # type: ignore[arg-type]


def _is_as_it_was(quest: Quest, match: Match) -> bool:
    old = match.game.deal
    new = QuestCopy.of(quest).deal(old.seed, old.decks[HUMAN_SEAT])
    is_same_player = match.opponent is not None and match.opponent.bot == quest.computer.bot
    return is_same_player and new.commitment == old.commitment


def written_hints(match: Match) -> list[str]:
    quest = match.attempt.quest
    return quest.hints.splitlines() if quest and _is_as_it_was(quest, match) else []


def next_step(match: Match) -> str:
    """One move toward the chosen medal, or else toward the easiest that is not yet held."""
    stored = match.attempt.challenges
    aim = Challenge.read(min(stored, key=lambda c: (not c.get("is_chosen"), c.get("is_held", 0))))
    try:
        move = _known_move(match, aim) or _found_move(match, aim)
    except TooManyLinesError:
        words = _("No way to “{medal}” was found from here. Try taking a move back.")
        return words.format(medal=authored(aim.title))
    if move:
        return _("For “{medal}”: {move}.").format(medal=authored(aim.title), move=instruction(move))
    if before_the_last_move(match.game):
        words = _("No sure way to “{medal}” is left from here. Take a move back.")
    else:
        words = _("There is no sure way to “{medal}”: it needs some luck.")
    return words.format(medal=authored(aim.title))


def _known_move(match: Match, aim: Challenge) -> Move | None:
    """While the player is on the line of a stored solution, no search is needed."""
    quest, made = match.attempt.quest, match.game.moves
    if not (quest and _is_as_it_was(quest, match)):
        return None
    brief = QuestCopy.of(quest)
    lines = (replayed(brief, aim, medal.solution) for medal in quest.medals.all())
    sure = (line.moves for line in lines if line and is_on_script(line))
    return next((moves[len(made)] for moves in sure if moves[: len(made)] == made), None)


def _found_move(match: Match, aim: Challenge) -> Move | None:
    assert match.opponent
    lines = winning_lines(match.game, bot_named(match.opponent.bot), aim, POSITIONS_FOR_A_HINT)
    return next((line.moves[len(match.game.moves)] for line in lines), None)
