from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.core.management import BaseCommand, CommandError, call_command
from django.db import DatabaseError, connection

from campaign.content.shipped import load_shipped_content
from game.puzzles import library
from pazaak_site.club.groups import ensure_groups
from pazaak_site.start_checks import check_writable, keep_private

LOCK = 0x70617A61616B  # any number that nothing else on the database uses


@contextmanager
def _one_process_at_a_time() -> Iterator[None]:
    """Several processes on PostgreSQL start together."""
    if connection.vendor != "postgresql":
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [LOCK])


def _check_encoding() -> None:
    if connection.vendor == "postgresql":
        encoding = connection.connection.info.parameter_status("server_encoding")
        if encoding != "UTF8":
            raise DatabaseError(f"it is in {encoding}. Make it with createdb -E UTF8 -T template0.")


class Command(BaseCommand):
    help = "Migrate the database and load the shipped content. An admin's edits are kept."

    def handle(self, *args: Any, **options: Any) -> None:
        check_writable()
        try:
            with _one_process_at_a_time():
                _check_encoding()
                quieter = max(options["verbosity"] - 1, 0)
                call_command("migrate", interactive=False, verbosity=quieter)
                call_command("createcachetable", verbosity=0)
                keep_private()
                changed = load_shipped_content()
                ensure_groups()
                library.load_shipped()
        except DatabaseError as error:
            setting = "PAZAAK_DATA_DIR" if connection.vendor == "sqlite" else "DATABASE_URL"
            raise CommandError(f"{setting}: cannot prepare the database: {error}") from error
        if options["verbosity"]:
            self.stdout.write(f"The database is ready. Shipped items added or updated: {changed}.")
