"""The `pazaak` command with predictable deals."""

import django

from pazaak_site.cli import main
from tests.support.seeds import next_seed

if __name__ == "__main__":
    django.setup()
    from game import matches

    matches.new_seed = next_seed
    main()
