"""Starting an attempt at a quest, and awarding its medals."""

from django.db import transaction

from accounts.models import Player
from campaign.quests.goals import Challenge
from campaign.quests.models import Attempt, Award, Quest
from campaign.quests.story import story_of
from game import matches
from game.decks import ready_deck
from game.models import Match
from game.modes import Goal, RefusedError

MODE = "quest"


def deck_mode(quest: Quest) -> str:
    """Quests with all cards share a remembered deck. One with its own cards has its own."""
    return f"{MODE}-{quest.pk}" if quest.pool else MODE


def under_way(player: Player | None, quest: Quest) -> Match | None:
    return Match.objects.unfinished(player).filter(attempt__quest=quest).first() if player else None


def start_attempt(player: Player, quest: Quest) -> Match:
    """Deal the quest with the player's remembered deck, or return to the attempt under way."""
    if quest.status != Quest.Status.PUBLISHED:
        raise RefusedError("This quest is no longer open.")
    setup = quest.setup
    deck = ready_deck(player, deck_mode(quest), setup.supply)
    deal = setup.deal(matches.new_seed(), deck, quest.opponent.cards)
    match = matches.prepare(
        player, quest.opponent.computer, deal, mode=MODE, title=quest.title, allows_auto_stand=False
    )
    challenges = [medal.challenge.write() for medal in quest.medals.all()]
    with transaction.atomic():
        player.lock()
        if waiting := under_way(player, quest):
            return waiting
        match.save()
        Attempt.objects.create(match=match, quest=quest, player=player, challenges=challenges)
        matches.begin(match)
    return match


def goals(match: Match) -> tuple[Goal, ...]:
    story = story_of(match.game)
    challenges = map(Challenge.read, match.attempt.challenges)
    return tuple(challenge.judge(story, match.winner) for challenge in challenges)


def settle(match: Match) -> None:
    attempt = match.attempt
    for goal in goals(match):
        if goal.status == "met":
            _, is_new = Award.objects.get_or_create(
                player_id=attempt.player_id,
                quest_id=attempt.quest_id,
                rank=goal.rank,
                defaults={"title": goal.title, "text": goal.text},
            )
            attempt.new_ranks += [goal.rank] * is_new
    attempt.save(update_fields=["new_ranks"])
