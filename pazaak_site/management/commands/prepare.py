from typing import Any

from django.core.management import BaseCommand, CommandError, call_command
from django.db import DatabaseError, connection

from campaign.content.shipped import load_shipped_content


class Command(BaseCommand):
    help = "Migrate the database and load the shipped content. An admin's edits are kept."

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            connection.ensure_connection()
        except DatabaseError as error:
            setting = "PAZAAK_DATA_DIR" if connection.vendor == "sqlite" else "DATABASE_URL"
            raise CommandError(f"{setting}: cannot open the database: {error}") from error
        call_command("migrate", interactive=False, verbosity=max(options["verbosity"] - 1, 0))
        changed = load_shipped_content()
        if options["verbosity"]:
            self.stdout.write(f"The database is ready. Shipped items added or updated: {changed}.")
