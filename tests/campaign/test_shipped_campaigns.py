"""The circuit and the story as they ship, and what an older site brings to the circuit."""

from importlib import import_module

import pytest
from django.apps import apps
from django.utils import timezone

from campaign.content.defaults import PRICES
from campaign.content.models import ShippedItem
from campaign.content.shipped import load_shipped_content
from campaign.journey import actions
from campaign.journey.faults import faults_in
from campaign.journey.models import Campaign, ShopCard, Stage, Storyline
from campaign.journey.ways import Ways
from campaign.opponents.models import Opponent
from campaign.quests.models import Quest
from game.engine.cards import parse_cards
from tests.support.factories import end_match, make_member, make_opponent

pytestmark = pytest.mark.usefixtures("content")


def circuit():
    return {stage.slug: stage for stage in Stage.objects.filter(storyline__slug="circuit")}


def test_newcomers_are_offered_the_story_first_and_neither_campaign_has_a_fault(client):
    offers = client.get("/campaigns/").context["offers"]
    assert [offer.address for offer in offers] == ["/campaigns/last-light/", "/campaign/"]
    assert [faults_in(offer.storyline) for offer in offers] == [[], []]
    assert all(len(stage.medals) == 3 for stage in Stage.objects.all())


def test_the_circuit_keeps_its_players_and_has_its_scenes_prizes_and_yellow_cards():
    stages = list(circuit().values())
    assert [stage.opponent for stage in stages] == list(actions.roster())
    assert all(stage.is_for_purse and not stage.twist for stage in stages)
    worlds = ["", *(stage.world_name for stage in stages)]
    assert all(s.before for s, last in zip(stages, worlds, strict=False) if s.world_name != last)
    prizes = {stage.slug: stage.prize.cards for stage in stages if stage.prize}
    assert prizes == {"mebla-dule": parse_cards("D"), "nikko": parse_cards("+5 ±1 ±3")}
    yellows = [sum(card.is_yellow for card in stage.their_cards) for stage in stages[:12]]
    assert yellows == [0] * 8 + [1, 1, 2, 2]


def test_the_story_has_no_problem_twice_and_brings_in_yellow_cards_one_by_one():
    ways = Ways.of(Storyline.objects.get(slug="last-light"))
    problems = [(stage.twist, stage.to_pass.asked) for stage in ways.stages]
    assert len(set(problems)) == len(problems) == 15
    owned = set()
    for route in ways.routes():
        yellows = [[card for card in stage.prize.cards if card.is_yellow] for stage in route]
        assert (max(map(len, yellows)), sum(map(len, yellows))) == (1, 4)
        owned.add(tuple(card for stage in route for card in stage.prize.cards))
    assert len(owned) == 4


def as_an_older_site():
    Storyline.objects.all().delete()
    ShippedItem.objects.filter(key__regex="^(campaigns/|prices)").delete()
    return Opponent._base_manager


def test_an_admins_edits_to_opponents_order_and_prices_carry_over():
    shipped = circuit()
    opponents = as_an_older_site()
    Quest.objects.filter(opponent__slug="s4-c8").delete()
    opponents.filter(slug="niklos").update(purse=777, order=0)
    opponents.filter(slug="gonto-yas").update(deck="D " * 10)
    opponents.filter(slug="kudos").update(in_campaign=False)
    opponents.filter(slug="s4-c8").delete()
    opponents.bulk_create([Opponent(slug="own", name="Own", in_campaign=True, purse=5, order=99)])
    ShopCard.objects.filter(card="±4").update(price=161, level=5)
    ShopCard.objects.filter(card="±5").update(price=90, level=3)
    load_shipped_content()
    stages = circuit()
    assert [s.opponent for s in stages.values() if not s.is_retired] == list(actions.roster())
    assert (stages["niklos"].purse, stages["own"].purse) == (777, 5)
    assert stages["gonto-yas"].their_cards == parse_cards("D " * 10)
    assert "s4-c8" not in stages
    assert stages["geredi"].purse == shipped["geredi"].purse
    prices = {row.card: (row.price, row.level) for row in ShopCard.objects.all()}
    assert (prices["±4"], prices["±5"]) == ((161, 5), PRICES["±5"])
    assert load_shipped_content() == 0


def test_finishes_under_the_old_balance_are_kept_apart(client, member):
    as_an_older_site()
    champ, done = Opponent.objects.get(slug="the-champ"), {"finished_at": timezone.now()}
    Campaign.objects.create(player=make_member("veteran"), opponent=champ, **done)
    Campaign.objects.create(player=member, opponent=champ, level=21, credits=9, purse=5)
    import_module("campaign.migrations.0010_old_balance").mark_earlier_runs(apps, None)
    load_shipped_content()
    Stage.objects.exclude(slug="the-champ").update(is_retired=True)
    end_match(actions.start_match(member, 5), won=True)
    page = client.get("/campaign/finishes/").context
    names = [[each.player.username for each in page[key]] for key in ("finishes", "old_finishes")]
    assert names == [["revan"], ["veteran"]]


def test_an_edit_to_a_stage_stands_when_an_opponent_is_saved_or_added():
    Stage.objects.filter(slug="garouk").update(purse=9, order=50)
    Opponent.objects.get(slug="garouk").save()
    make_opponent("late", order=99)
    assert (list(circuit())[-2:], circuit()["garouk"].purse) == (["garouk", "late"], 9)
