from typing import Any

from django.core.management import BaseCommand, call_command

from pazaak_site.pruning import prune


class Command(BaseCommand):
    help = "Delete idle guests with nothing to lose. A running site does this by itself."

    def handle(self, *args: Any, **options: Any) -> None:
        call_command("prepare", verbosity=0)
        self.stdout.write(f"Guests deleted: {prune()}.")
