from collections import Counter
from typing import Any

from django.contrib import messages
from django.db.models import Max
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.players import ensure_player
from campaign.credits.amounts import parse_amount
from campaign.credits.models import Reason
from campaign.journey import actions, economy, runs, trades
from campaign.journey.drawn_map import Sight, draw_map
from campaign.journey.models import Stage, StageMatch
from campaign.journey.route import best_finishes, worlds_of
from campaign.journey.side_decks import Kit
from campaign.journey.track import ClosedError
from campaign.journey.visits import Visit, refusals_stay
from game.engine.cards import write_cards
from game.errors import RefusedError
from game.table.views import sit_down
from game.views.decks import Facing, deck_page
from game.views.refusals import shown_by
from game.words.authored import authored


@require_safe
@never_cache
@refusals_stay("campaign")
def overview(request: HttpRequest, **where: str) -> HttpResponse:
    return _overview(Visit(request, **where))


def _overview(visit: Visit, stake_error: str = "") -> HttpResponse:
    here = visit.here
    if here.stage:
        return _table(visit, here.stage, stake_error)
    if stake_error:
        messages.error(visit.request, stake_error)
    if visit.campaign.finished_at:
        return _ending(visit)
    return visit.render(
        "fork",
        choices=[visit.table(stage) for stage in here.choices],
        side_tables=[visit.table(stage) for stage in here.side_tables],
        scene=here.last_passed and visit.scene(here.last_passed, "after"),
    )


@require_safe
@never_cache
@refusals_stay("campaign_map")
def stage_page(request: HttpRequest, stage: str, **where: str) -> HttpResponse:
    visit = Visit(request, **where)
    return _table(visit, visit.stage(stage))


def _table(visit: Visit, stage: Stage, stake_error: str = "") -> HttpResponse:
    campaign, here, track = visit.campaign, visit.here, visit.track
    table, kit = visit.table(stage), Kit(campaign, stage)
    is_current, is_beaten = table.status == "current", table.status == "beaten"
    is_open = is_current or table.status == "side"
    context: dict[str, Any] = {
        "table": table,
        "stage": stage,
        "opponent": stage.opponent,
        "is_open": is_open,
        "purse": campaign.holdings_at(stage).purse if stage.is_for_purse and not is_beaten else 0,
        "prize": here.victories[stage].prize if is_beaten else stage.prize,
        "stake_error": stake_error,
        "former_medals": [
            award
            for (number, asked), award in here.awards.items()
            if number == stage.pk and all(asked != medal.asked for medal, _held in table.medals)
        ],
    }
    if is_open or is_beaten:
        tried = campaign.pk and StageMatch.objects.filter(campaign=campaign, stage=stage).exists()
        better, own = kit.better(), None if is_current else stage
        context |= {
            "scene": visit.scene(stage, "before", is_new=is_open and not tried),
            "scene_after": is_beaten and visit.scene(stage, "after"),
            "deck": kit.deck,
            "lent": kit.lent,
            "better": better and (write_cards(better.deck), better),
            "deck_url": track.url("campaign_stage_deck" if own else "campaign_deck", own),
            "play_url": track.url("campaign_stage_play" if own else "campaign_play", own),
            "mark": campaign.table_mark(stage),
        }
    if is_open and stage.is_for_purse:
        context |= _staking(visit, stage)
    if is_current:
        context["side_tables"] = [visit.table(side) for side in here.side_tables]
        context["worlds"] = worlds_of(here) if here.ways.is_a_plain_list else []
    return visit.render("overview", **context)


def _staking(visit: Visit, stage: Stage) -> dict[str, Any]:
    campaign, holdings = visit.campaign, visit.campaign.holdings_at(stage)
    stakes = economy.stake_range(holdings, stage.limits)
    # Going all in should be a choice, and not what happens to someone who just presses Deal.
    is_all_in = stakes.highest == campaign.credits
    suggested = max(stakes.lowest, campaign.credits // 2) if is_all_in else stakes.highest
    context = {"stakes": stakes, "stake": visit.request.POST.get("stake", suggested)}
    if not economy.is_short(holdings, stage.limits):
        return context
    spare = campaign.supply.copies - Counter(Kit(campaign, None).deck)
    listings = visit.track.storyline.listings
    return context | {"is_short": True, "to_sell": [listings[c] for c in spare if c in listings]}


def _ending(visit: Visit) -> HttpResponse:
    campaign, last = visit.campaign, visit.here.last_passed
    biggest = campaign.ledger.filter(reason=Reason.WON).aggregate(most=Max("amount"))["most"]
    return visit.render(
        "ending",
        beaten=list(dict.fromkeys(stage.opponent for stage in visit.here.victories)),
        scene=last and visit.scene(last, "after"),
        can_go_back=any(
            not held for s in visit.here.victories for _m, held in visit.table(s).medals
        ),
        spent=runs.spent_on_cards(campaign),
        biggest_win=(biggest or 0) // 2,
        **_medal_count(visit),
        **_finishes(visit),
    )


def _medal_count(visit: Visit) -> dict[str, int]:
    held = [held for s in visit.here.shown.stages for _medal, held in visit.table(s).medals]
    return {"medals_held": sum(held), "medals": len(held)}


def _finishes(visit: Visit) -> dict[str, Any]:
    storyline = visit.track.storyline
    return {
        "finishes": best_finishes(visit.player, storyline),
        "old_finishes": best_finishes(visit.player, storyline, old_balance=True),
    }


@require_safe
@never_cache
@refusals_stay("campaign")
def journey_map(request: HttpRequest, **where: str) -> HttpResponse:
    visit = Visit(request, **where)
    return visit.render(
        "map",
        map=draw_map(visit.here.shown, lambda stage: Sight(*visit.table(stage)[1:])),
        open_tables=[visit.table(stage) for stage in visit.here.open_tables],
        **_medal_count(visit),
    )


@require_safe
@refusals_stay("campaign")
def victory(request: HttpRequest, level: int) -> HttpResponse:
    visit = Visit(request)
    for stage, won in visit.here.victories.items():
        if won.level == level and not (won.is_side or visit.campaign.finished_at):
            return _victory(visit, stage)
    return redirect("campaign")


@require_safe
@never_cache
@refusals_stay("campaign")
def stage_won(request: HttpRequest, stage: str, **where: str) -> HttpResponse:
    visit = Visit(request, **where)
    if (passed := visit.stage(stage)) not in visit.here.victories:
        return redirect(visit.track.url())
    return _victory(visit, passed)


def _victory(visit: Visit, stage: Stage) -> HttpResponse:
    here = visit.here
    won, order = here.victories[stage], list(here.victories.values())
    matches = StageMatch.objects.filter(campaign=visit.campaign, stage=stage)
    played = matches.exclude(purpose=StageMatch.Purpose.REPLAY).count()
    before = order[order.index(won) - 1].matches_so_far if won != order[0] else 0
    new_in_shop = [
        item.card
        for item in visit.track.storyline.listings.values()
        if not (visit.campaign.finished_at or trades.why_not_on_sale(here, item))
        and (
            (item.level == won.level + 1 and not won.is_side)
            or (item.shelf and item.shelf.lower() == won.prize_shelf.lower())
        )
    ]
    kit, is_over = Kit(visit.campaign, None), visit.campaign.finished_at
    return visit.render(
        "victory",
        take_url=visit.track.url("campaign_stage_take", stage)
        if not is_over and kit.with_cards(won.prize.cards) != kit.deck
        else "",
        victory=won,
        table=visit.table(stage),
        scene=visit.scene(stage, "after", is_new=True),
        matches=played or won.matches_so_far - before,
        new_in_shop=new_in_shop,
        next_stage=here.stage,
        choices=here.choices,
        side_tables=[visit.table(s) for s in here.side_tables if here.ways.host_of(s) == stage],
    )


@require_POST
@refusals_stay("campaign")
def take_prize(request: HttpRequest, stage: str, **where: str) -> HttpResponse:
    """Puts a prize's cards in the side deck."""
    visit = Visit(request, **where)
    if (won := visit.here.victories.get(visit.stage(stage))) and won.prize.cards:
        kit = Kit(visit.campaign, None)
        kit.remember(kit.with_cards(won.prize.cards))
        messages.success(request, _("Your side deck is saved."))
    return redirect(visit.track.url())


@require_safe
@refusals_stay("campaign")
def finishes(request: HttpRequest, **where: str) -> HttpResponse:
    visit = Visit(request, **where)
    return visit.render("finishes", **_finishes(visit))


@require_POST
@refusals_stay("campaign")
def play(request: HttpRequest, stage: str = "", **where: str) -> HttpResponse:
    visit = Visit(request, **where)
    chosen = visit.stage(stage) if stage else None
    table, typed = chosen or visit.here.stage, request.POST.get("stake")
    try:
        needs_stake = table and table.is_for_purse and table not in visit.here.victories
        stake = parse_amount(typed or "") if needs_stake or typed is not None else 0
        match = actions.start_match(
            ensure_player(request),
            stake,
            request.POST.get("opponent", ""),
            shown_by(request),
            track=visit.track,
            stage=chosen,
        )
    except ClosedError:
        raise
    except RefusedError as refusal:
        visit = Visit(request, **where)
        if stage:
            return _table(visit, visit.stage(stage), str(refusal))
        return _overview(visit, str(refusal))
    return sit_down(request, match)


@require_http_methods(["GET", "HEAD", "POST"])
@refusals_stay("campaign")
def deck(request: HttpRequest, stage: str = "", **where: str) -> HttpResponse:
    visit = Visit(request, **where)
    table = visit.stage(stage) if stage else visit.here.stage
    kit, storyline = Kit(visit.campaign, table), visit.track.storyline
    locked = {
        card: _("In the shop from level {level}").format(level=item.level)
        if item.level > visit.campaign.level
        else _("In the shop")
        for card, item in storyline.listings.items()
        if not visit.here.opener_of(item)
    }
    locked |= {card: _("Barred here") for card in kit.barred if visit.campaign.supply.copies[card]}
    supply = kit.supply._replace(locked=locked)
    back = visit.table(table).address if table else visit.track.url()
    facing = None
    if table and not table.borrowed_deck and table.player_hand_size:
        facing = Facing(table.computer.name, table.computer.bot, table.table)
    return deck_page(request, kit.mode, supply, back, authored(storyline), kit.own_deck, facing)


@require_POST
@refusals_stay("campaign")
def choose(request: HttpRequest, **where: str) -> HttpResponse:
    track = Visit(request, **where).track
    actions.choose_way(ensure_player(request), request.POST.get("stage", ""), track)
    return redirect(track.url())


@require_POST
@refusals_stay("campaign")
def retry(request: HttpRequest, **where: str) -> HttpResponse:
    track = Visit(request, **where).track
    actions.retry_level(ensure_player(request), shown_by(request), track=track)
    messages.success(request, _("Your credits, your cards and the purses are put back. Try again."))
    return redirect(track.url())


@require_POST
@refusals_stay("campaign")
def start_again(request: HttpRequest, **where: str) -> HttpResponse:
    track = Visit(request, **where).track
    actions.start_again(ensure_player(request), shown_by(request), track=track)
    messages.success(request, _("A new campaign begins."))
    return redirect(track.url())
