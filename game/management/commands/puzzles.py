import json
import secrets
from argparse import ArgumentParser, ArgumentTypeError
from collections import Counter
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, call_command
from django.db import connection

from game.bots.puzzles.found import write_puzzles
from game.puzzles import library, rating_check
from game.puzzles.models import Puzzle
from game.tools.arguments import positive
from game.tools.puzzle_mine import mine


def _seed(text: str) -> str:
    if not (text.isascii() and text.isalnum() and len(text) <= 32):
        raise ArgumentTypeError(f"{text!r} is not a seed: use up to 32 letters and digits.")
    return text.lower()


class Command(BaseCommand):
    help = "Mine rated puzzles, write them out, or check that their ratings work."

    def add_arguments(self, parser: ArgumentParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)
        actions.add_parser("export", help="print each puzzle that is on offer, one on a line")
        actions.add_parser("simulate", help="exit 1 unless ratings find players' true order")
        generate = actions.add_parser("generate", help="mine new puzzles, and add them to the site")
        generate.add_argument("--count", type=positive, default=100)
        generate.add_argument("--seed", type=_seed, help="the same seed gives the same puzzles")
        generate.add_argument(
            "--output",
            type=Path,
            help="write a file like the shipped one, and leave the site alone",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        if options["action"] == "simulate":
            self._simulate()
        elif options["action"] == "generate":
            self._generate(
                options["count"], options["seed"] or secrets.token_hex(4), options["output"]
            )
        else:
            call_command("prepare", verbosity=0)
            for record in library.records():
                self.stdout.write(json.dumps(record, ensure_ascii=False))

    def _generate(self, count: int, seed: str, output: Path | None) -> None:
        if output:
            try:
                output.open("a").close()
            except OSError as error:
                raise CommandError(f"{output} cannot be written: {error.strerror}.") from error
            write_puzzles(found := mine(count, seed), output)
        else:
            call_command("prepare", verbosity=0)
            known = set(Puzzle.objects.values_list("code", flat=True))
            connection.close()
            library.add(found := mine(count, seed, known))
        themes = ", ".join(
            f"{name} {n}" for name, n in Counter(p.theme for p in found).most_common()
        )
        self.stdout.write(f"New puzzles: {len(found)} ({themes}).")

    def _simulate(self) -> None:
        self.stdout.write("Attempts each  Players' order  Puzzles' order  Solved")
        for stage in (stages := rating_check.simulate()):
            self.stdout.write("{:13}{:16.3f}{:16.3f}{:8.0%}".format(*stage))
        if stages[-1].players < rating_check.TARGET:
            raise CommandError(f"The players' order is under the target of {rating_check.TARGET}.")
