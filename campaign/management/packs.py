"""What the commands for quests and for campaigns have in common."""

from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from campaign.content.packs import carry_out, plan_import
from campaign.content.text import MAX_BYTES, PackError
from game.engine.errors import MalformedError
from game.tools.records import read_file


class PackCommand(BaseCommand):
    def add_pack_actions(self, parser: ArgumentParser, noun: str) -> Any:
        actions = parser.add_subparsers(dest="action", required=True)
        export = actions.add_parser("export", help="write a pack to standard output")
        export.add_argument("ids", nargs="*", help=f"default: every {noun}")
        load = actions.add_parser("import", help="read a pack: all of it, or none")
        load.add_argument("file", help="- is standard input")
        load.add_argument("--dry-run", action="store_true", help="only show what would change")
        return actions

    def import_pack(self, path: str, dry_run: bool) -> None:
        try:
            plan = plan_import(read_file(path, MAX_BYTES))
            if not dry_run:
                carry_out(plan)
        except (PackError, MalformedError) as error:
            raise CommandError(f"Nothing was imported.\n{error}") from error
        for line in (*plan.changes, *plan.warnings):
            self.stdout.write(str(line))
        items = "Items that would be" if dry_run else "Items"
        self.stdout.write(f"{items} added or changed: {plan.changed}.")
