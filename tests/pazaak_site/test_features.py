"""What the site puts together from its features, and what it keeps from its templates."""

from collections.abc import Mapping

from django.apps import apps
from django.contrib.auth.models import Group, Permission
from django.db.migrations.loader import MigrationLoader
from django.template import Context, Template

from campaign.content.authors import ensure_authors_group
from campaign.content.models import ShippedItem
from campaign.daily import actions as daily
from campaign.journey import actions as journey
from campaign.quests.models import Award, Medal, Quest
from game.engine.deal import Deal
from game.engine.game import Game
from game.engine.state import State
from game.features import features
from game.models import Match
from pazaak_site.player_data import data_of, models_left_out, registered_data
from tests.support.live import signed_in


def test_every_model_that_points_at_a_player_is_in_the_download(world, monkeypatch):
    assert models_left_out() == set()
    keys = [data.key for data in registered_data()]
    assert len(set(keys)) == len(keys)
    assert set(keys) < set(data_of(world.owner))
    (quests,) = (each for each in features() if each.package == "campaign.quests")
    monkeypatch.setattr(quests, "player_data", quests.player_data[1:])
    assert models_left_out() == {Award}


def test_every_model_is_in_an_app_that_has_migrations():
    labels = {model._meta.app_label for model in apps.get_models()}
    assert labels <= MigrationLoader(None).migrated_apps


def test_authors_gain_a_new_modes_permissions_but_not_one_that_was_taken_away(content):
    granted = Group.objects.get(name="Authors").permissions
    granted.remove(*Permission.objects.filter(codename__in=["delete_quest", "change_tier"]))
    ShippedItem.objects.get(key="authors/campaign.tier").delete()
    ensure_authors_group()
    held = set(granted.values_list("codename", flat=True))
    assert ("change_tier" in held, "delete_quest" in held, len(held)) == (True, False, 55)


def secrets_in(value):
    if isinstance(value, Match | Game | Deal | State):
        yield type(value).__name__
    elif isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, Mapping) else value:
            yield from secrets_in(each)


def test_no_page_hands_its_template_a_match_a_deal_or_a_state(world):
    client, rendered = signed_in(world.owner), 0
    for address in world.addresses:
        if not address.startswith("/admin/") and (context := client.get(address).context):
            rendered += 1
            layers = context if isinstance(context, list) else [context]
            assert not list(secrets_in([layer.flatten() for layer in layers])), address
    assert rendered > 40


def test_a_template_cannot_reach_a_secret_through_a_relation(world):
    journey.start_match(world.owner, 10)
    rows = {
        "campaign": journey.current(world.owner),
        "table": world.live,
        "daily": daily.todays(),
        "quest": Quest.objects.exclude(draws="").first(),
        "medal": Medal.objects.first(),
    }

    def shown(variable):
        return Template(f"{{{{ {variable} }}}}").render(Context(rows))

    assert shown("campaign.match.stake") == "10"
    secrets = (
        "campaign.match.deal.seed table.match.game.state daily.deal quest.draws medal.solution"
    )
    assert {shown(variable) for variable in secrets.split()} == {""}
