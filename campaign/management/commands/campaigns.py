from argparse import ArgumentParser
from typing import Any

import django
from django.core.management import CommandError, call_command

from campaign.balance.check import CHECK_SECONDS, Subject, check
from campaign.content.packs import export_campaigns, over_the_limits
from campaign.journey.models import Storyline
from campaign.management.packs import PackCommand
from game.tools.arguments import positive
from game.tools.parallel import on_all_cores


def _check(job: tuple[Subject, int]) -> dict[str, Any]:
    return check(*job)


class Command(PackCommand):
    help = "Move campaigns between sites, and check that their stages can be reached and passed."

    def add_arguments(self, parser: ArgumentParser) -> None:
        actions = self.add_pack_actions(parser, "campaign")
        action = actions.add_parser("check", help="simulate each; exit 1 if one has a fault")
        action.add_argument("ids", nargs="*", help="default: every published campaign")
        action.add_argument(
            "--seconds", type=positive, default=CHECK_SECONDS, help="of matches, for each campaign"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        call_command("prepare", verbosity=0)
        if options["action"] == "import":
            self.import_pack(options["file"], options["dry_run"])
        elif options["action"] == "export":
            pack = export_campaigns(_named(options["ids"]))
            self.stdout.write(pack, ending="")
            if why := over_the_limits(pack, 0):
                self.stderr.write(f"This pack cannot be imported as it is. {why} Name fewer.")
        else:
            named = _named(options["ids"])
            self._check([s for s in named if options["ids"] or s.is_published], options["seconds"])

    def _check(self, storylines: list[Storyline], seconds: int) -> None:
        jobs = [(Subject.of(storyline), seconds) for storyline in storylines]
        checked = on_all_cores(_check, jobs, "Simulating", django.setup) if jobs else []
        for storyline, findings in zip(storylines, checked, strict=True):
            self.stdout.write(f"{storyline.slug:42}  Wins  Matches    Credits  Broke")
            for row in findings["stages"]:
                self.stdout.write(
                    "  {title:40}{win_rate:6.0%}{matches:9.1f}{credits:11,}{retried:7.0%}".format(
                        **row
                    )
                )
            faults = [f"FAULT: {fault}" for fault in findings["faults"]]
            for line in (*findings["routes"], *findings["advice"], *faults):
                self.stdout.write(f"  {line}")
        if count := sum(len(findings["faults"]) for findings in checked):
            raise CommandError(f"Faults: {count}.")
        self.stdout.write("Every stage can be reached and passed.")


def _named(ids: list[str]) -> list[Storyline]:
    ids = [each.lower() for each in ids]
    found = [each for each in Storyline.objects.all() if each.slug in ids or not ids]
    if unknown := set(ids) - {each.slug for each in found}:
        raise CommandError(f"No campaign has the id {', '.join(sorted(unknown))}.")
    return found
