import os
import sqlite3
from argparse import ArgumentParser
from contextlib import closing
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import connection
from django.utils import timezone

from pazaak_site.start_checks import damage_in


class Command(BaseCommand):
    help = "Make a checked copy of a SQLite site's database, even while it is running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", nargs="?", default=".", help="a new file, or a folder")

    def handle(self, *args: Any, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError("This site is on PostgreSQL. Back it up with pg_dump.")
        source, target = Path(connection.settings_dict["NAME"]), Path(options["file"])
        if not source.exists():
            raise CommandError(f"There is no site in {source.parent}. Check PAZAAK_DATA_DIR.")
        if target.is_dir() or options["file"].endswith(("/", os.sep)):
            target /= f"pazaak-{timezone.now():%Y-%m-%d-%H%M%S}.sqlite3"
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            target.touch(mode=0o600, exist_ok=False)
        except OSError as error:
            raise CommandError(f"Cannot write {target}: {error.strerror}.") from error
        try:
            with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(target)) as copy:
                live.backup(copy)
                copy.execute("PRAGMA journal_mode=DELETE")  # one file, with nothing beside it
            damage = damage_in(target, thorough=True)
        except sqlite3.OperationalError as error:
            target.unlink()
            raise CommandError(f"The backup of {source} failed: {error}.") from error
        except sqlite3.DatabaseError as error:
            damage = str(error)
        if damage:
            target.unlink()
            raise CommandError(
                f"No backup was written, because {source} is damaged ({damage}). "
                "Keep your earlier backups."
            )
        self.stdout.write(f"Wrote {target}")
