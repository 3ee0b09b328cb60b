"""What a player can do in a Highscore run."""

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Player
from campaign.credits.models import Reason
from campaign.highscore import economy
from campaign.highscore.economy import Bankroll
from campaign.highscore.models import ALL_TIME, Best, Run, Tier, week_of
from game import matches
from game.decks import all_cards, ready_deck
from game.engine.deal import Deal
from game.errors import RefusedError
from game.models import HUMAN_SEAT, Match
from game.shown import PageChangedError, check_shown, fingerprint, has_changed

MODE = "highscore"


def current(player: Player | None) -> Run:
    """The run under way, or an unsaved one that the first stake will begin."""
    under_way = Run.objects.select_related("match").filter(player=player, ended_at=None)
    return (under_way.first() if player else None) or Run()


def tiers() -> list[Tier]:
    if found := list(Tier.objects.select_related("opponent")):
        return found
    raise RefusedError(_("Highscore has no opponents yet. An admin can add some."))


def tier_for(run: Run, stake: int, ladder: list[Tier]) -> Tier:
    return ladder[economy.tier_for(run.bankroll, stake, [tier.from_stake for tier in ladder])]


def table_mark(run: Run, ladder: list[Tier]) -> str:
    """Changes with whatever a stake is chosen by."""
    return fingerprint(
        run.bankroll, [(t.from_stake, t.opponent_id, t.opponent.deck) for t in ladder]
    )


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


def start_match(player: Player, stake: int, shown: str = "") -> Match:
    """Take the stake and deal. Asked twice, it gives the same match."""
    seen, ladder = current(player), tiers()
    opponent = tier_for(seen, stake, ladder).opponent
    deal = Deal(matches.new_seed(), (ready_deck(player, MODE, all_cards()), opponent.cards))

    def unless_it_has_moved_on(match: Match) -> Match | None:
        if (run := _held(player)) is None:
            run = Run.objects.create(player=player)
            run.ledger.create(reason=Reason.OPENING, amount=run.credits)
        if run.match:
            return run.match
        if run.bankroll != seen.bankroll or has_changed(shown, table_mark(run, ladder)):
            raise PageChangedError(
                _(
                    "The run or its opponents have moved on since that page. Choose your stake "
                    "again."
                )
            )
        economy.place_stake(run.bankroll, stake)  # refuse before storing
        return None

    def take_the_stake(match: Match) -> None:
        run = Run.objects.get(player=player, ended_at=None)
        run.match = match
        _move_to(run, economy.place_stake(run.bankroll, stake), Reason.STAKE, match)

    terms = matches.Terms(MODE, (player, opponent.computer), deal, stake=stake)
    return matches.start(terms, unless=unless_it_has_moved_on, on_stored=take_the_stake)


def settle(match: Match) -> None:
    run, now = Run.objects.select_for_update().get(match=match), timezone.now()
    won = match.winner == HUMAN_SEAT
    after = economy.settle(run.bankroll, match.stake, won=won)
    # A week's board takes what was reached in that week, and not what an older run still holds.
    is_this_weeks = after.best > run.best or week_of(run.started_at) == week_of(now)
    run.match, run.ended_at = None, None if after.credits else now
    run.matches_played += 1
    _move_to(run, after, Reason.WON if won else Reason.LOST, match)
    for period in (ALL_TIME, week_of(now)) if is_this_weeks else (ALL_TIME,):
        line = Best.objects.get_or_create(
            player_id=run.player_id, period=period, defaults={"score": run.best, "at": now}
        )[0]
        Best.objects.filter(pk=line.pk, score__lt=run.best).update(score=run.best, at=now)


@transaction.atomic
def retire(player: Player, shown: str = "") -> Run:
    """Asked again, it gives the run that has ended."""
    if (run := _held(player)) is None:
        last = Run.objects.filter(player=player).order_by("started_at", "id").last()
        if last is None or has_changed(shown, last.progress_mark):
            raise RefusedError(_("You have no run under way."))
        return last
    if run.match_id:
        raise RefusedError(_("You have a match under way. Finish or quit it first."))
    check_shown(shown, run.progress_mark, _("Your run goes on: it has changed since that page."))
    run.ended_at = timezone.now()
    run.save()
    return run
