"""The `pazaak` command with predictable deals."""

import os
from datetime import timedelta

import django

from pazaak_site.cli import main
from tests.support.seeds import next_seed

if __name__ == "__main__":
    django.setup()
    from django.contrib.contenttypes.models import ContentType
    from django.core.signals import request_started

    from game import matches
    from game.events import rounds

    # The tables are emptied after each test, and the content types come back with other ids.
    request_started.connect(lambda **_: ContentType.objects.clear_cache(), weak=False)
    matches.new_seed = next_seed
    if seconds := os.environ.get("SECONDS_BETWEEN_ROUNDS"):
        rounds.BREAK = timedelta(seconds=int(seconds))
    main()
