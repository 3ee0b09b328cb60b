"""Starting an attempt at a quest, and awarding its medals."""

from collections.abc import Sequence

from django.conf import settings
from django.db import transaction
from django.db.models import F
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from accounts.models import Player
from campaign.conditions.goals import Challenge, judged, medals_earned
from campaign.quests import solutions
from campaign.quests.awards import paired
from campaign.quests.chapters import entry_for, held_medals, medals_missing
from campaign.quests.models import Attempt, Award, MedalCount, Quest, Tally
from game import matches
from game.decks import ready_deck
from game.engine.moves import Move
from game.engine.numbers import spelled
from game.errors import RefusedError
from game.models import HUMAN_SEAT, Match
from game.modes import Goal

MODE = "quest"
CLOSED = gettext_noop("That quest is no longer open.")
GONE = gettext_noop(
    "That quest is no longer open, or has moved. These are the quests as they are now."
)
AUTHORING = "campaign.change_quest"


def deck_mode(quest: Quest) -> str:
    """Quests with all cards share a remembered deck. One with its own cards has its own."""
    return f"{MODE}-{quest.pk}" if quest.pool else MODE


def aimed_deck_mode(quest: Quest) -> str:
    """A deck for one medal must not replace the player's usual one."""
    return f"{MODE}-{quest.pk}-aimed"


def under_way(player: Player | None, quest: Quest, *, play_test: bool = False) -> Match | None:
    if player is None:
        return None
    attempts = Match.objects.unfinished(player).filter(attempt__quest=quest)
    return attempts.filter(attempt__is_play_test=play_test).first()


def check_open(player: Player | None, quest: Quest | None, *, play_test: bool = False) -> Quest:
    if quest and play_test and player and player.has_perm(AUTHORING):
        return quest
    if not quest or play_test or not quest.is_on_offer:
        raise RefusedError(_(CLOSED))
    if missing := medals_missing(player, quest):
        refusal = ngettext(
            "Earn {count} more medal to open {chapter}.",
            "Earn {count} more medals to open {chapter}.",
            missing,
        )
        raise RefusedError(refusal.format(count=spelled(missing), chapter=quest.chapter))
    return quest


def start_attempt(
    player: Player,
    quest: Quest | None,
    *,
    play_test: bool = False,
    aim: int = 0,
    moves: Sequence[Move] = (),
) -> Match:
    """Deal the quest with the player's remembered deck, or return to the attempt under way.

    A play test always starts afresh, since its author may just have edited the quest. `aim` is the
    rank of the medal that the player is going for, and `moves` have been made already.
    """
    quest = check_open(player, quest, play_test=play_test)
    setup = quest.setup
    deck = ready_deck(player, (aimed_deck_mode if aim else deck_mode)(quest), setup.supply)
    deal = setup.deal(matches.new_seed(), deck, quest.opponent.cards)
    medals = entry_for(quest, held_medals(None if play_test else player, [quest])).medals
    challenges = [
        medal.challenge.write() | {"is_held": bool(award), "is_chosen": medal.rank == aim}
        for medal, award in medals
    ]

    def unless_under_way(match: Match) -> Match | None:
        waiting = under_way(player, quest, play_test=play_test)
        if waiting and play_test:
            matches.resign(waiting, HUMAN_SEAT)
            return None
        return waiting

    def note_the_attempt(match: Match) -> None:
        Attempt.objects.create(
            match=match,
            quest=quest,
            player=player,
            challenges=challenges,
            is_play_test=play_test,
            shows_draws=quest.shows_draws,
        )

    facts = {"quest": quest.title, "is_play_test": play_test}
    terms = matches.Terms(
        MODE,
        (player, quest.computer),
        deal,
        facts,
        allows_auto_stand=False,
        moves=moves,
        allows_auto_draw=quest.allows_auto_draw,
    )
    return matches.start(terms, unless=unless_under_way, on_stored=note_the_attempt)


def aim_of(attempt: Attempt) -> int:
    """The rank that its chosen medal has now, if the quest still offers that medal."""
    chosen = [Challenge.read(each) for each in attempt.challenges if each.get("is_chosen")]
    medals = attempt.quest.medals.all() if chosen and attempt.quest else ()
    ranks = [medal.rank for medal in medals if medal.challenge.asked == chosen[0].asked]
    return min(ranks, key=lambda rank: rank != chosen[0].rank, default=0)


def goals(match: Match) -> tuple[Goal, ...]:
    return judged(match, match.attempt.challenges)


def settle(match: Match) -> None:
    attempt = match.attempt
    if attempt.quest_id is None:
        return
    if attempt.is_play_test:
        # Checking a solution makes the opponent think, which must not happen under a lock.
        transaction.on_commit(lambda: _keep_as_solution(match), robust=True)
        return
    challenges = {each["rank"]: Challenge.read(each) for each in attempt.challenges}
    own = {"player_id": attempt.player_id, "quest_id": attempt.quest_id}
    held = paired(challenges.values(), Award.objects.filter(**own))
    for goal in goals(match):
        is_met, challenge = goal.status == "met", challenges[goal.rank]
        tally, _is_new = Tally.objects.get_or_create(
            quest_id=attempt.quest_id, rank=goal.rank, asked=challenge.asked
        )
        Tally.objects.filter(pk=tally.pk).update(
            attempts=F("attempts") + 1, earned=F("earned") + int(is_met)
        )
        if is_met and goal.rank not in held:
            with translation.override(settings.LANGUAGE_CODE):
                wording = {"title": challenge.title, "text": challenge.text}
            is_new = Award.objects.get_or_create(
                **own, rank=goal.rank, asked=challenge.asked, defaults=wording
            )[1]
            if is_new:
                attempt.new_ranks.append(goal.rank)
    if attempt.new_ranks:
        attempt.save(update_fields=["new_ranks"])
        if attempt.quest and attempt.quest.medals_count:
            MedalCount.objects.get_or_create(player_id=attempt.player_id)
            MedalCount.objects.filter(player_id=attempt.player_id).update(
                medals=F("medals") + len(attempt.new_ranks), at=timezone.now()
            )
        medals_earned.send(Award, player_id=attempt.player_id, match=match)


def _keep_as_solution(match: Match) -> None:
    if (quest := match.attempt.quest) and match.winner == HUMAN_SEAT:
        brief = solutions.QuestCopy.of(quest)
        for medal in quest.medals.all():
            solutions.offer(brief, medal, solutions.write_solution(match.game))
