"""What a player can do in a Highscore run."""

from django.db import transaction
from django.utils import timezone

from accounts.models import Player
from campaign.highscore import economy
from campaign.highscore.economy import Bankroll
from campaign.highscore.models import ALL_TIME, Best, Run, Tier, week_of
from campaign.ledger import Reason
from game import matches
from game.decks import all_cards, ready_deck
from game.engine.deal import Deal
from game.models import HUMAN_SEAT, Match
from game.modes import RefusedError

MODE = "highscore"


def current(player: Player | None) -> Run:
    """The run under way, or an unsaved one that the first stake will begin."""
    under_way = Run.objects.select_related("match").filter(player=player, ended_at=None)
    return (under_way.first() if player else None) or Run()


def tiers() -> list[Tier]:
    if found := list(Tier.objects.select_related("opponent")):
        return found
    raise RefusedError("Highscore has no opponents yet. An admin can add some.")


def tier_for(run: Run, stake: int, ladder: list[Tier]) -> Tier:
    return ladder[economy.tier_for(run.bankroll, stake, [tier.from_stake for tier in ladder])]


def _held(player: Player) -> Run | None:
    player.lock()
    return Run.objects.select_for_update().filter(player=player, ended_at=None).first()


def _move_to(run: Run, after: Bankroll, reason: Reason, match: Match) -> None:
    """The only way that credits change."""
    assert match.opponent
    amount = after.credits - run.credits
    run.ledger.create(reason=reason, amount=amount, match=match, note=match.opponent.name)
    run.credits, run.best = after
    run.save()


def start_match(player: Player, stake: int) -> Match:
    """Take the stake and deal. Asked twice, it gives the same match."""
    seen = current(player)
    opponent = tier_for(seen, stake, tiers()).opponent
    deal = Deal(matches.new_seed(), (ready_deck(player, MODE, all_cards()), opponent.cards))
    match = matches.prepare(
        player, opponent.computer, deal, mode=MODE, title="Highscore", stake=stake
    )
    with transaction.atomic():
        if (run := _held(player)) is None:
            run = Run.objects.create(player=player)
            run.ledger.create(reason=Reason.OPENING, amount=run.credits)
        if run.match:
            return run.match
        if run.bankroll != seen.bankroll:
            raise RefusedError("The run has moved on since that page. Choose your stake again.")
        after = economy.place_stake(run.bankroll, stake)
        match.save()
        run.match = match
        _move_to(run, after, Reason.STAKE, match)
    return match


def settle(match: Match) -> None:
    run, now = Run.objects.select_for_update().get(match=match), timezone.now()
    won = match.winner == HUMAN_SEAT
    after = economy.settle(run.bankroll, match.stake, won=won)
    held = after.credits if won else after.credits + match.stake
    run.match, run.ended_at = None, None if after.credits else now
    run.matches_played += 1
    _move_to(run, after, Reason.WON if won else Reason.LOST, match)
    for period in (ALL_TIME, week_of(now)):
        line, _ = Best.objects.get_or_create(
            player_id=run.player_id, period=period, defaults={"score": held, "at": now}
        )
        Best.objects.filter(pk=line.pk, score__lt=held).update(score=held, at=now)


@transaction.atomic
def retire(player: Player) -> Run:
    if (run := _held(player)) is None:
        raise RefusedError("You have no run under way.")
    if run.match_id:
        raise RefusedError("You have a match under way. Finish or quit it first.")
    run.ended_at = timezone.now()
    run.save()
    return run
