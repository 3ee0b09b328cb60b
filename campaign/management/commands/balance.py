from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError, call_command

from campaign.balance.plans import Plan
from campaign.balance.players import Rival
from campaign.balance.report import Effort, check_campaign, check_highscore
from campaign.balance.story_report import STORY, check_story
from campaign.credits.amounts import Limits
from campaign.highscore.models import Tier
from campaign.journey.models import CIRCUIT, Stage, Storyline
from campaign.opponents.models import Opponent
from game.decks import all_cards
from game.tools.arguments import positive
from game.tools.targets import Targets

SHIPPED = (CIRCUIT, STORY)


def _rival(opponent: Opponent) -> Rival:
    limits = Limits(opponent.min_stake, opponent.max_stake)
    return Rival(opponent.name, opponent.computer.bot, opponent.cards, opponent.purse, limits)


def _by_opponent(route: list[Rival]) -> list[Rival]:
    stages = Stage.objects.filter(storyline__slug=CIRCUIT)
    names = dict(stages.values_list("slug", "opponent__name"))
    return [rival._replace(name=names[rival.stage]) for rival in route]


class Command(BaseCommand):
    help = "Simulate the circuit, the story and Highscore. Exits 1 if a target is missed."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--matches", type=positive, default=2000, help="for each win rate")
        parser.add_argument("--campaigns", type=positive, default=200, help="played by a shopper")
        parser.add_argument("--only", choices=["campaign", "story", "highscore"])

    def handle(self, *args: Any, **options: Any) -> None:
        call_command("prepare", verbosity=0)
        targets, effort = Targets(), Effort(options["matches"], options["campaigns"])
        plans = {each.slug: Plan.of(each) for each in Storyline.objects.filter(slug__in=SHIPPED)}
        circuit, story = (plans.get(slug, Plan([], [])) for slug in SHIPPED)
        tiers = {tier.from_stake: _rival(tier.opponent) for tier in Tier.objects.all()}
        if not circuit.routes or not tiers:
            raise CommandError("The site needs a campaign opponent and a Highscore tier.")
        if options["only"] in (None, "campaign"):
            check_campaign(
                targets, _by_opponent(circuit.routes[0]), circuit.shop, effort, circuit.start
            )
        if options["only"] in (None, "story") and story.routes:
            check_story(targets, story, effort)
        if options["only"] in (None, "highscore"):
            check_highscore(targets, tiers, all_cards().filled(), effort)
        if targets.exit_status:
            raise CommandError("A target was missed.")
