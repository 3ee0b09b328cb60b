"""Finding a player's run, holding its row, and changing what it owns."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Player
from campaign.credits.models import LedgerEntry, Reason
from campaign.journey import economy
from campaign.journey.economy import Holdings
from campaign.journey.models import Campaign, Stage, Victory
from campaign.journey.track import NO_OPPONENTS, ClosedError, Track
from campaign.journey.ways import Ways
from campaign.journey.whereabouts import Whereabouts
from campaign.opponents.models import Opponent
from game.engine.cards import in_order, parse_cards, write_cards
from game.errors import RefusedError
from game.models import Match


def saved(player: Player, track: Track) -> QuerySet[Campaign]:
    return Campaign.objects.filter(
        player=player, storyline=track.storyline, is_play_test=track.is_play_test, is_current=True
    )


def current(player: Player | None, track: Track | None = None) -> Campaign:
    """The player's run, or an unsaved one at its beginning. With no track, it is the circuit."""
    track = track or Track.named(player)
    if player and (found := saved(player, track).select_related("stage", "match").first()):
        found.storyline = track.storyline
        return found
    return _at_the_beginning(player, track)


def _at_the_beginning(player: Player | None, track: Track) -> Campaign:
    storyline = track.storyline
    if not (storyline.is_published or track.is_play_test):
        raise track.closed()
    if not (first := Ways.of(storyline).after(None)):
        raise ClosedError(_(NO_OPPONENTS))
    stage = first[0] if len(first) == 1 else None
    campaign = Campaign(storyline=storyline, stage=stage, opponent=first[0].opponent)
    campaign.player_id, campaign.is_play_test = player and player.pk, track.is_play_test  # type: ignore[assignment]
    purse = stage.purse if stage and stage.is_for_purse else 0
    campaign.holdings = Holdings(storyline.credits, parse_cards(storyline.cards), purse)
    campaign.mark_entry()
    return campaign


@contextmanager
def held(player: Player, track: Track | None = None) -> Iterator[Campaign]:
    """The player's run, saved and locked."""
    track = track or Track.named(player)
    with transaction.atomic():
        player.lock()
        if (campaign := saved(player, track).select_for_update().first()) is None:
            campaign = _at_the_beginning(player, track)
            campaign.save()
            campaign.ledger.create(
                reason=Reason.OPENING, amount=campaign.credits, purse_amount=campaign.purse
            )
        yield campaign


def check_no_match(campaign: Campaign) -> None:
    if campaign.match_id:
        raise RefusedError(_("You have a match under way. Finish or quit it first."))


def check_between_matches(campaign: Campaign) -> None:
    check_no_match(campaign)
    if campaign.finished_at:
        raise RefusedError(_("This campaign is over: you have won it."))


def move_to(
    campaign: Campaign, after: Holdings, reason: Reason, match: Match | None = None, note: str = ""
) -> None:
    """The only way that credits change."""
    LedgerEntry.objects.create(
        campaign=campaign,
        reason=reason,
        amount=after.credits - campaign.credits,
        purse_amount=after.purse - campaign.purse,
        match=match,
        note=note,
    )
    campaign.holdings, campaign.played_at = after, timezone.now()
    campaign.save()


def move_at(
    campaign: Campaign, stage: Stage, after: Holdings, reason: Reason, match: Match
) -> None:
    """`after` has the purse of that stage, which may be a side table."""
    if stage.pk != campaign.stage_id:
        campaign.side_purses[str(stage.pk)] = after.purse
        after = after._replace(purse=campaign.purse)
    move_to(campaign, after, reason, match)


def arrive(campaign: Campaign, stage: Stage, reason: Reason = Reason.NEW_LEVEL) -> None:
    campaign.stage, campaign.opponent = stage, stage.opponent
    now, on_entry = (
        purses.pop(str(stage.pk), stage.purse) if stage.is_for_purse else 0
        for purses in (campaign.side_purses, campaign.entry_side_purses)
    )
    campaign.entry_purse = on_entry
    move_to(campaign, campaign.holdings._replace(purse=now), reason)


def pass_stage(
    campaign: Campaign, stage: Stage, match: Match | None, opponent: Opponent | None = None
) -> None:
    """Give its prize and go on. `opponent` is who sat there, if the stage has another by now."""
    is_side = stage.pk != campaign.stage_id
    Victory.objects.create(
        campaign=campaign,
        stage=stage,
        opponent=opponent or stage.opponent,
        level=campaign.level,
        is_side=is_side,
        match=match,
        matches_so_far=campaign.matches_played,
        prize_cards=stage.prize_cards,
        prize_credits=stage.prize_credits,
        prize_shelf=stage.prize_shelf,
    )
    after = economy.with_prize(campaign.holdings, stage.prize)
    if is_side:
        _keep_through_a_retry(campaign, stage)
        move_to(campaign, after, Reason.SIDE_PRIZE, match, stage.prize_cards)
        return
    move_to(campaign, after._replace(purse=0), Reason.PRIZE, match, stage.prize_cards)
    campaign.mark_entry()
    _go_on(campaign, stage)
    campaign.save()


def _keep_through_a_retry(campaign: Campaign, side: Stage) -> None:
    """A side table stays beaten, so a retry goes back as if it had been won first."""
    was_staked = campaign.side_purses.pop(str(side.pk), None) is not None
    purse = campaign.entry_side_purses.pop(str(side.pk), side.purse if was_staked else 0)
    campaign.entry_credits += purse + side.prize.credits
    cards = (*parse_cards(campaign.entry_cards), *side.prize.cards)
    campaign.entry_cards = write_cards(in_order(cards))


def _go_on(campaign: Campaign, stage: Stage) -> None:
    here = Whereabouts(campaign)
    if not (ways_on := here.ways.next_for(stage, here.victories)):
        campaign.finished_at = timezone.now()
        return
    campaign.level += 1
    campaign.stage = None
    if len(ways_on) == 1:
        arrive(campaign, ways_on[0])


def spent_on_cards(campaign: Campaign) -> int:
    """A retry gives back what was spent in its level, so that does not count."""
    spent = on_entry = 0
    for reason, amount in campaign.ledger.order_by("id").values_list("reason", "amount"):
        if reason == Reason.BOUGHT:
            spent -= amount
        elif reason in (Reason.NEW_LEVEL, Reason.PRIZE):
            on_entry = spent
        elif reason == Reason.RETRY:
            spent = on_entry
    return spent
