"""A real site for a benchmark or a drill. This process shares its database, to seat players."""

import os
from contextlib import contextmanager
from itertools import count
from tempfile import TemporaryDirectory

import django

from tests.support.server import PAZAAK, Server, clean_environment

_names = count()


@contextmanager
def site(**settings):
    """Yields a function that makes a server. Django can be set up only once in a process."""
    with TemporaryDirectory(prefix="pazaak-load-") as folder:
        environment = clean_environment(
            PAZAAK_DATA_DIR=folder, PAZAAK_LOG_LEVEL="WARNING", **settings
        )
        os.environ.clear()
        os.environ.update(environment, DJANGO_SETTINGS_MODULE="pazaak_site.settings")
        os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"
        django.setup()
        from django.core.management import call_command

        call_command("prepare", verbosity=0)
        yield lambda command=PAZAAK: Server(command, environment)


def new_member():
    """Returns a member and the key of their session."""
    from django.test import Client

    from accounts.models import Player

    player, client = Player.objects.create(username=f"player{next(_names)}"), Client()
    client.force_login(player)
    return player, client.session.session_key


def new_table():
    """Returns the sessions of two members, and the code of the ranked table that they sit at."""
    from game.live.models import LiveTable

    (host, first), (other, second) = new_member(), new_member()
    table = LiveTable.objects.create(kind="open", player0=host, player1=other, clock=120)
    return (first, second), table.code
