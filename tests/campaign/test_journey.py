import re

import pytest
from django.db.models import Sum
from django.utils import timezone

from campaign.journey import actions, runs
from campaign.journey.models import Campaign, ShopCard
from campaign.opponents.models import Opponent
from game.decks import saved_deck
from game.engine.cards import CARDS
from game.errors import RefusedError
from game.models import Match
from tests.support.factories import at_once, end_match, make_member, make_opponent


@pytest.fixture(autouse=True)
def roster(db):
    for card, price, level in (("±3", 99, 1), ("+6", 11, 1), ("-5", 195, 1), ("D", 10, 2)):
        ShopCard.objects.create(card=card, price=price, level=level)
    yield [
        make_opponent(slug, purse=purse, min_stake=10, max_stake=1000, order=order)
        for order, (slug, purse) in enumerate({"first": 45, "second": 2000, "third": 30}.items())
    ]
    for campaign in Campaign.objects.all():
        sums = campaign.ledger.aggregate(credits=Sum("amount"), purse=Sum("purse_amount"))
        assert sums == {"credits": campaign.credits, "purse": campaign.purse}


def wager(player, stake, *, won):
    end_match(actions.start_match(player, stake), won=won)
    return actions.current(player)


def test_the_stake_is_taken_at_the_start_and_a_loss_goes_to_their_purse(client, member):
    match = actions.start_match(member, 30)
    assert actions.current(member).credits == 170
    client.post(f"{match.get_absolute_url()}restart/")
    assert not Match.objects.get().ending
    client.post(f"{match.get_absolute_url()}quit/")
    assert (actions.current(member).credits, actions.current(member).purse) == (170, 75)


def test_a_purse_below_the_lowest_stake_can_be_won_and_opens_the_next_level(member):
    assert wager(member, 40, won=True).level == 1
    campaign = wager(member, 5, won=True)
    assert (campaign.level, campaign.credits, campaign.purse) == (2, 245, 2000)


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("-5", "cannot be negative"),
        ("12.5", "whole numbers"),
        ("1.000", "whole numbers"),
        ("9" * 5000, "too large"),
        ("ten", "not a number"),
        ("1e2", "not a number"),
        ("", "Enter a number"),
        ("0", "lowest stake here is 10"),
        ("46", "purse holds only 45"),
        ("1,000", "You have only 200"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_stake_is_refused_with_the_reason(client, member, typed, why):
    assert why in client.post("/campaign/play/", {"stake": typed}).text
    assert not Match.objects.exists()


def test_a_retry_puts_everything_back_and_is_counted(member):
    wager(member, 45, won=True)
    entered = actions.current(member).holdings
    wager(member, 200, won=True)
    wager(member, 445, won=False)
    with pytest.raises(RefusedError, match="no credits"):
        actions.start_match(member, 0)
    actions.retry_level(member)
    assert (actions.current(member).holdings, actions.current(member).retries) == (entered, 1)


def test_neither_a_retry_nor_a_new_campaign_escapes_a_match(member):
    actions.start_match(member, 10)
    for escape in (actions.retry_level, actions.start_again):
        with pytest.raises(RefusedError, match="under way"):
            escape(member)


def test_changing_the_roster_never_breaks_a_campaign(member):
    actions.start_match(member, 45)
    Opponent.objects.filter(slug="first").update(in_campaign=False, purse=9, order=9)
    Opponent.objects.filter(slug="second").update(in_campaign=False)
    assert wager(member, 45, won=True).opponent.slug == "third"
    assert wager(member, 30, won=True).finished_at
    with pytest.raises(RefusedError, match="over"):
        actions.start_match(member, 10)


def test_starting_and_settling_twice_at_once_count_once(transactional_db, member):
    started = at_once(*[lambda: actions.start_match(member, 20)] * 4)
    assert set(started) == {Match.objects.get()}
    assert at_once(*[lambda: end_match(started[0], won=True)] * 4) == [None] * 4
    assert actions.current(member).credits == 220


def trade(client, action, card, **data):
    return client.post(f"/campaign/shop/{action}/", {"card": card, **data}, follow=True)


def test_the_shop_buys_back_at_60_percent_rounded_down(client, member):
    trade(client, "buy", "+/-3")
    assert actions.current(member).credits == 101
    trade(client, "sell", "+6")
    assert actions.current(member).credits == 107
    assert "cannot sell" in trade(client, "sell", "±3").text


@pytest.mark.parametrize(
    ("action", "card", "why"),
    [("buy", "D", "from level 2"), ("buy", "+9", "not a side card"), ("sell", "D", "no D to sell")],
)
def test_a_trade_that_cannot_be_is_explained(client, member, action, card, why):
    assert why in trade(client, action, card).text
    assert actions.current(member).credits == 200


def test_there_is_no_trading_during_a_match(client, member):
    actions.start_match(member, 10)
    assert "match under way" in trade(client, "buy", "+6").text


def test_the_shop_warns_before_leaving_too_little_and_all_in_is_then_allowed(client, member):
    assert "leaves you short" in trade(client, "buy", "-5").text
    assert actions.current(member).credits == 200
    trade(client, "buy", "-5", confirmed="")
    assert "cannot make the lowest stake" in client.get("/campaign/").text
    assert wager(member, 5, won=True).credits == 10


def test_selling_from_the_deck_leads_to_mending_it(client, member):
    trade(client, "buy", "+6")
    trade(client, "buy", "±3")
    assert trade(client, "sell", "+6").redirect_chain[0][0] == "/campaign/shop/"
    assert trade(client, "sell", "±3").redirect_chain[0][0] == "/campaign/deck/"
    assert len(saved_deck(member, "campaign")) == 9


def test_a_retry_takes_back_what_was_bought(member):
    actions.buy(member, CARDS["±3"])
    actions.retry_level(member)
    assert actions.current(member).holdings == actions.current(None).holdings


def test_buying_and_selling_twice_at_once(transactional_db, member):
    bought = at_once(*[lambda: actions.buy(member, CARDS["±3"], confirmed=True)] * 4)
    assert bought.count(99) == 2
    clicked_twice = at_once(*[lambda: actions.sell(member, CARDS["±3"], owned=2)] * 4)
    assert sum(isinstance(outcome, RefusedError) for outcome in clicked_twice) == 3
    assert actions.current(member).credits == 2 + 59


def test_finishes_rank_by_retries_then_matches(client, member, roster):
    for name, retries, played in (("slow", 0, 90), ("lucky", 1, 40), ("best", 0, 70)):
        fields = {"retries": retries, "matches_played": played, "finished_at": timezone.now()}
        finish = Campaign.objects.create(player=make_member(name), opponent=roster[0], **fields)
        finish.ledger.create(reason="opening", amount=0)
    ranked = client.get("/campaign/finishes/").context["finishes"]
    assert [finish.player.username for finish in ranked] == ["best", "slow", "lucky"]


def test_the_home_page_offers_a_campaign_to_continue(client, member):
    wager(member, 10, won=True)
    assert "First has 35 credits left" in client.get("/").text


def test_what_a_retry_gave_back_was_not_spent(member):
    actions.buy(member, CARDS["+6"])
    wager(member, 45, won=True)
    actions.buy(member, CARDS["±3"])
    actions.retry_level(member)
    actions.buy(member, CARDS["D"])
    assert runs.spent_on_cards(actions.current(member)) == 11 + 10


def test_the_profile_tells_the_campaign_under_way_from_the_best(client, member):
    wager(member, 45, won=True)
    actions.start_again(member)
    figures = re.findall(r"<dt>([\w ]*[Cc]ampaign)</dt>.*?(Level \d)", client.get("/profile/").text)
    assert figures == [("Campaign", "Level 1"), ("Best campaign", "Level 2")]


def test_the_download_has_the_opponents_beaten_and_each_matchs_winner_and_stake(client, member):
    wager(member, 45, won=True)
    secret = actions.start_match(member, 20).deal["seed"]
    download = client.get("/profile/data.json")
    data = download.json()
    assert data["campaigns"][0]["opponents_beaten"][0]["opponent__name"] == "First"
    assert [(m["winner"], m["seat"], m["stake"]) for m in data["matches"]] == [(0, 0, 45)]
    assert [m["stake"] for m in data["matches_under_way"]] == [20]
    assert secret not in download.text
