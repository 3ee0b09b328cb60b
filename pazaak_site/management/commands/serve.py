import errno
import os
import shlex
import shutil
import socket
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from daphne.endpoints import build_endpoint_description_strings
from daphne.server import Server
from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import connections

LOOPBACK = "127.0.0.1"


class Command(BaseCommand):
    help = "Prepare the database and run the site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8000, help="default: 8000")

    def handle(self, *args: Any, **options: Any) -> None:
        port = _free_port(LOOPBACK, options["port"])
        call_command("prepare", verbosity=0)
        connections.close_all()

        from pazaak_site.asgi import application

        server = Server(
            application,
            endpoints=build_endpoint_description_strings(host=LOOPBACK, port=port),
            ready_callable=lambda: self._announce(port),
        )
        server.run()
        if server.abort_start:
            raise CommandError(f"Could not listen on port {port}.")

    def _announce(self, port: int) -> None:
        address = f"http://{LOOPBACK}:{port}/"
        self.stdout.write(
            f"Pazaak is running at {address}\n"
            f"Its data is kept in {settings.DATA_DIR}\n"
            f"To make an admin, run `{_own_command()} createsuperuser`, then open {address}admin/\n"
            "Stop with Ctrl+C."
        )
        self.stdout.flush()


def _free_port(address: str, port: int) -> int:
    if not 0 <= port <= 65535:
        raise CommandError(f"--port must be between 1 and 65535, not {port}.")
    try:
        with socket.create_server((address, port)) as probe:
            return int(probe.getsockname()[1])
    except OSError as error:
        why = "is already in use" if error.errno == errno.EADDRINUSE else f"is refused ({error})"
        raise CommandError(f"Port {port} {why}. Choose another with --port.") from error


def _own_command() -> str:
    """How to reach this same site from another terminal."""
    script = Path(sys.argv[0])
    if script.name != "pazaak":
        command = f"{shlex.quote(sys.executable)} -m pazaak_site"
    else:
        command = "pazaak" if shutil.which("pazaak") == str(script) else shlex.quote(str(script))
    if os.environ.get("PAZAAK_DATA_DIR"):
        return f"PAZAAK_DATA_DIR={shlex.quote(str(settings.DATA_DIR))} {command}"
    return command
