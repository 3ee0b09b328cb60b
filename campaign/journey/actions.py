"""What a player can do in a campaign. Each action holds the run's row while it works."""

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from accounts.models import Player
from campaign.conditions.goals import Challenge, allows_auto_draw, judged, medals_earned
from campaign.credits.models import Reason
from campaign.journey import economy
from campaign.journey.models import Campaign, Stage, StageAward, StageMatch
from campaign.journey.runs import (
    arrive,
    check_between_matches,
    check_no_match,
    current,
    held,
    move_at,
    move_to,
    pass_stage,
    saved,
)
from campaign.journey.side_decks import Kit
from campaign.journey.track import MODE, Track
from campaign.journey.whereabouts import Whereabouts
from campaign.opponents.models import Opponent
from game import matches
from game.errors import RefusedError
from game.models import HUMAN_SEAT, Match
from game.shown import PageChangedError, check_shown, has_changed

Purpose = StageMatch.Purpose
MOVED_ON = gettext_noop(
    "Nothing was changed, because your campaign has moved on since that page. Here it is."
)


def roster() -> QuerySet[Opponent]:
    """The opponents who are marked for the circuit: see `journey.roster`."""
    return Opponent.objects.filter(in_campaign=True)


def purpose_at(here: Whereabouts, stage: Stage) -> Purpose:
    """What a match there would be for. It refuses a stage that is not open."""
    status = here.status(stage)
    if status == "beaten":
        return Purpose.REPLAY
    if status not in ("current", "side"):
        raise PageChangedError(_("That table is not open to you now."))
    return Purpose.PURSE if stage.is_for_purse else Purpose.MATCH


def start_match(
    player: Player,
    stake: int,
    opponent_slug: str = "",
    shown: str = "",
    *,
    track: Track | None = None,
    stage: Stage | None = None,
) -> Match:
    """Take any stake and deal, by default at the current stage. Asked twice, it gives one match."""
    seen = current(player, track)
    if seen.match:
        return seen.match
    here = Whereabouts(seen)
    if (table := stage or here.stage) is None:
        check_between_matches(seen)
        raise PageChangedError(_("Choose your way first."))
    purpose = purpose_at(here, table)
    moved_on = _("The campaign has moved on since that page. Choose your stake again.")
    if stake and purpose != Purpose.PURSE:
        raise PageChangedError(_("That table is not played for a stake, so none was taken."))

    def unless_it_has_moved_on(match: Match) -> Match | None:
        with held(player, track) as campaign:
            if campaign.match:
                return campaign.match
            if (
                _position(campaign) != _position(seen)
                or has_changed(opponent_slug, table.opponent.slug)
                or has_changed(shown, campaign.table_mark(table))
            ):
                raise PageChangedError(moved_on)
            if purpose == Purpose.PURSE:  # refuse before storing
                economy.place_stake(campaign.holdings_at(table), table.limits, stake)
        return None

    def take_the_seat(match: Match) -> None:
        with held(player, track) as campaign:
            campaign.match, campaign.played_at = match, timezone.now()
            StageMatch.objects.create(
                match=match,
                campaign=campaign,
                stage=table,
                opponent=table.opponent,
                purpose=purpose,
                challenges=_challenges(here, table, purpose),
            )
            if purpose == Purpose.PURSE:
                after = economy.place_stake(campaign.holdings_at(table), table.limits, stake)
                move_at(campaign, table, after, Reason.STAKE, match)
            else:
                campaign.save()

    terms = _terms(player, seen, table, purpose, stake)
    return matches.start(terms, unless=unless_it_has_moved_on, on_stored=take_the_seat)


def _position(campaign: Campaign) -> tuple[object, ...]:
    return campaign.stage_id, campaign.cards, campaign.matches_played


def _terms(
    player: Player, campaign: Campaign, stage: Stage, purpose: Purpose, stake: int
) -> matches.Terms:
    decks = (Kit(campaign, stage).deck, stage.their_cards)
    deal = stage.table._replace(seed=matches.new_seed(), decks=decks)
    track = Track.of(campaign)
    facts: dict[str, object] = {"level": campaign.level, "world": stage.world_name}
    if not track.storyline.is_circuit or track.is_play_test or purpose == Purpose.REPLAY:
        facts = {"stage": stage.title, "campaign": track.storyline.title}
        facts["is_play_test"] = track.is_play_test
    # The aids play to win, which may not be what the conditions or the medals need.
    aims = stage.challenges if purpose == Purpose.REPLAY else [stage.to_pass]
    return matches.Terms(
        MODE,
        (player, stage.computer),
        deal,
        facts,
        stake,
        allows_auto_stand=not any(aim.conditions for aim in aims),
        allows_auto_draw=allows_auto_draw(deal.script, aims),
        occasion="last_credits" if stake >= campaign.holdings_at(stage).purse else "",
    )


def _challenges(here: Whereabouts, stage: Stage, purpose: Purpose) -> list[dict[str, object]]:
    with translation.override(settings.LANGUAGE_CODE):
        to_pass = [stage.to_pass] if purpose == Purpose.MATCH and stage.conditions else []
    return [
        each.write() | {"is_held": bool(each.rank) and (stage.pk, each.asked) in here.awards}
        for each in (*to_pass, *stage.challenges)
    ]


def played_for(match: Match) -> StageMatch | None:
    """Nothing, for a match that was dealt before campaigns had stages."""
    return getattr(match, "stage_match", None)


def settle(match: Match) -> None:
    if (campaign := Campaign.objects.select_for_update().filter(match=match).first()) is None:
        return  # a play test that has been replaced or deleted
    won = match.winner == HUMAN_SEAT
    terms = StageMatch.objects.filter(match=match).first()
    stage, purpose = (terms.stage, terms.purpose) if terms else (campaign.stage, Purpose.PURSE)
    campaign.match = None
    if purpose != Purpose.REPLAY:
        campaign.matches_played += 1
        campaign.matches_won += won
    is_passed = won and purpose == Purpose.MATCH
    if purpose == Purpose.PURSE:
        is_passed = _pay(campaign, stage, match)
    if terms and stage and won:
        missed = {goal.rank for goal in judged(match, terms.challenges) if goal.status != "met"}
        is_passed &= 0 not in missed
        _award(campaign, stage, terms, missed)
        match.stage_match = terms
    campaign.save()
    if stage and is_passed:
        pass_stage(campaign, stage, match, terms.opponent if terms else None)


def _pay(campaign: Campaign, stage: Stage | None, match: Match) -> bool:
    """Returns whether that has emptied the purse."""
    won = match.winner == HUMAN_SEAT
    reason = Reason.WON if won else Reason.LOST
    before = campaign.holdings_at(stage) if stage else campaign.holdings
    after = economy.settle(before, match.stake, won=won)
    if stage is None:  # an author has deleted the side table that they were testing
        move_to(campaign, after._replace(purse=campaign.purse), reason, match)
        return False
    move_at(campaign, stage, after, reason, match)
    return not after.purse


def _award(campaign: Campaign, stage: Stage, terms: StageMatch, missed: set[int]) -> None:
    for medal in map(Challenge.read, [] if campaign.is_play_test else terms.challenges):
        if medal.rank not in (0, *missed):
            own = {"player_id": campaign.player_id, "stage": stage, "asked": medal.asked}
            wording = {"rank": medal.rank, "title": medal.title}
            if StageAward.objects.get_or_create(**own, defaults=wording)[1]:
                terms.new_ranks.append(medal.rank)
    if terms.new_ranks:
        terms.save(update_fields=["new_ranks"])
        medals_earned.send(StageAward, player_id=campaign.player_id, match=terms.match)


def choose_way(player: Player, slug: str, track: Track | None = None) -> None:
    """Where an edit has left no way on, any choice ends the campaign."""
    with held(player, track) as campaign:
        here = Whereabouts(campaign)
        if here.stage and here.stage.slug == slug:
            return
        check_between_matches(campaign)
        if chosen := next((stage for stage in here.choices if stage.slug == slug), None):
            arrive(campaign, chosen, Reason.WAY_CHOSEN)
        elif here.stage or here.choices:
            raise PageChangedError(_(MOVED_ON))
        else:
            campaign.finished_at = timezone.now()
            campaign.save()


def retry_level(player: Player, shown: str = "", *, track: Track | None = None) -> None:
    """Where there is nothing to undo, as on a second press, it does nothing and is not counted."""
    with held(player, track) as campaign:
        check_between_matches(campaign)
        if campaign.can_retry:
            check_shown(shown, campaign.progress_mark, _(MOVED_ON))
            campaign.retries += 1
            campaign.side_purses = dict(campaign.entry_side_purses)
            move_to(campaign, campaign.on_entry, Reason.RETRY)


@transaction.atomic
def start_again(player: Player, shown: str = "", *, track: Track | None = None) -> None:
    track = track or Track.named(player)
    player.lock()
    if not saved(player, track).exists():
        return  # the next one begins with the first stake or trade
    with held(player, track) as campaign:
        check_shown(shown, campaign.progress_mark, _(MOVED_ON))
        check_no_match(campaign)
        if not (track.storyline.is_published or track.is_play_test):
            raise RefusedError(_("This campaign can no longer be begun, so yours was kept."))
        campaign.is_current = False
        campaign.save()
