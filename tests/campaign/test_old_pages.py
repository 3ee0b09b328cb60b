"""A player's page that is older than what it shows."""

from datetime import timedelta

import pytest
from django.utils import timezone

from campaign.daily.models import DailyEntry
from campaign.highscore import actions as highscore
from campaign.highscore.models import Run, Tier
from campaign.journey import actions as journey
from campaign.journey.models import Campaign, ShopCard
from campaign.opponents.models import Opponent
from campaign.quests.models import Award, Quest
from game.engine.cards import CARDS, write_cards
from game.models import Match
from tests.support.factories import end_match, fresh, make_quest, post_move
from tests.support.pages import form_on


def press(client, address, form):
    """Without its token, so that the action itself is what is tested."""
    return client.post(address, form | {"csrfmiddlewaretoken": ""}, follow=True).text


@pytest.mark.parametrize("trade", ["buy", "sell"])
def test_a_trade_is_refused_if_the_price_has_changed(client, member, content, trade):
    journey.buy(member, CARDS["+6"])
    address = f"/campaign/shop/{trade}/"
    form = form_on(client.get("/campaign/shop/"), address, "+6")
    ShopCard.objects.filter(card="+6").update(price=150)
    assert "the price has changed" in press(client, address, form)
    assert Campaign.objects.get().credits == 190


@pytest.mark.parametrize("action", ["retry", "start-again"])
def test_an_old_page_undoes_no_newer_progress(client, member, content, action):
    end_match(journey.start_match(member, 10), won=False)
    form = form_on(client.get("/campaign/"), f"/campaign/{action}/")
    for _ in range(2):
        assert 'class="notice success"' in press(client, f"/campaign/{action}/", form)
    assert journey.current(member).retries == (action == "retry")
    end_match(journey.start_match(member, 30), won=True)
    assert "has moved on" in press(client, f"/campaign/{action}/", form)
    assert journey.current(member).credits == 230


def test_a_stake_is_refused_if_the_opponents_have_changed(client, member, content):
    forms = {m: form_on(client.get(f"/{m}/"), f"/{m}/play/") for m in ("campaign", "highscore")}
    Opponent.objects.filter(slug="garouk").update(deck="D " * 10)
    Tier.objects.filter(from_stake=1).delete()
    for mode, form in forms.items():
        assert "moved on since that page" in press(client, f"/{mode}/play/", form)
    assert not Match.objects.exists()


def test_retiring_twice_shows_the_run_and_never_ends_a_newer_one(client, member, content):
    end_match(highscore.start_match(member, 5), won=True)
    form = form_on(client.get("/highscore/"), "/highscore/retire/")
    for _ in range(2):
        assert "You retired with 30" in press(client, "/highscore/retire/", form)
    end_match(highscore.start_match(member, 5), won=True)
    assert "Your run goes on" in press(client, "/highscore/retire/", form)
    assert Run.objects.filter(ended_at=None).count() == 1


@pytest.mark.parametrize("undo", [journey.retry_level, journey.start_again])
def test_the_deck_page_shows_the_deck_in_play_after_a_retry(client, member, content, undo):
    for card in ("-3", "+2"):
        journey.buy(member, CARDS[card])
    journey.sell(member, CARDS["-2"])
    undo(member)
    shown = form_on(client.get("/campaign/deck/"))["deck"]
    assert shown == [write_cards(journey.start_match(member, 10).game.deal.decks[0])]


@pytest.mark.parametrize(
    ("edit", "why"),
    [
        (lambda quests: quests.update(status="retired"), "no longer open"),
        (lambda quests: quests.update(status="draft"), "no longer open"),
        (lambda quests: quests.delete(), "no longer open"),
        (lambda quests: quests.update(opponent_board="10 10"), "has changed since that page"),
    ],
)
def test_starting_a_quest_that_has_changed_is_refused_kindly(client, member, edit, why):
    address = make_quest().get_absolute_url()
    form = form_on(client.get(address), address)
    edit(Quest.objects.all())
    assert why in press(client, address, form)
    assert not Match.objects.exists()


def test_a_refused_restart_keeps_the_attempt(client, member):
    client.post(make_quest().get_absolute_url())
    Quest.objects.update(status="retired")
    match = Match.objects.get()
    assert "no longer open" in press(client, f"{match.get_absolute_url()}restart/", {})
    assert "Try again" not in post_move(client, match, "stand").text
    assert Award.objects.count() == 1


def test_a_quest_deleted_mid_attempt_claims_no_medal(client, member):
    client.post(make_quest().get_absolute_url())
    Quest.objects.all().delete()
    result = post_move(client, Match.objects.get(), "stand").text
    assert "Already yours" not in result
    assert "has been removed" in result


def test_a_daily_that_runs_past_midnight_keeps_its_day(client, member, monkeypatch):
    make_quest()
    form = form_on(client.get("/daily/"), "/daily/")
    press(client, "/daily/", form)
    match, tomorrow = Match.objects.get(), timezone.now() + timedelta(days=1)
    monkeypatch.setattr(timezone, "now", lambda: tomorrow)
    assert "has closed" in press(client, f"{match.get_absolute_url()}restart/", {})
    assert (
        client.post("/daily/", form | {"csrfmiddlewaretoken": ""}).url == match.get_absolute_url()
    )
    address = DailyEntry.objects.get().result_url
    assert address in post_move(client, match, "stand").text
    assert client.get(address).context["share"].splitlines()[1] == "Won ◆ · streak 1"
    assert address in client.get("/daily/").text
    assert "has closed" in press(client, "/daily/", form)
    assert (DailyEntry.objects.count(), fresh(match).winner) == (1, 0)
