import errno
import gc
import os
import shlex
import shutil
import socket
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

import segno
from daphne.server import Server
from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import connections

from accounts.rate_limits import storage
from pazaak_site import lan

LOOPBACK = "127.0.0.1"
MAX_FRAME_BYTES = 16_384


class Command(BaseCommand):
    help = "Prepare the database and run the site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8000, help="default: 8000")
        parser.add_argument("--lan", action="store_true", help="host for the local network")
        parser.add_argument("--interface", help="with --lan: the name or address to listen on")

    def handle(self, *args: Any, **options: Any) -> None:
        if options["interface"] and not options["lan"]:
            raise CommandError("--interface goes with --lan.")
        if options["lan"] and settings.SITE_URL:
            raise CommandError("--lan makes its own address, so unset PAZAAK_SITE_URL.")
        address = self._lan_address(options["interface"]) if options["lan"] else LOOPBACK
        port = _free_port(address, options["port"])
        url = f"http://{address}:{port}"
        if options["lan"]:
            _free_port(LOOPBACK, port)
            settings.ON_LAN, settings.SITE_URL = True, url
            settings.ALLOWED_HOSTS.append(address)
        if not storage().check():
            raise CommandError("REDIS_URL: Redis does not answer at that address.")
        call_command("prepare", verbosity=0)
        connections.close_all()

        from pazaak_site.asgi import application

        gc.freeze()  # all that is loaded by now lasts, so collections need not pause to look at it
        gc.set_threshold(700, 10, 100)  # a full collection stops every match for 50 ms or more
        server = Server(
            application,
            endpoints=[
                f"tcp:port={port}:interface={each}:backlog=512" for each in {address, LOOPBACK}
            ],
            ready_callable=lambda: self._announce(url),
            # An action goes on after its browser has gone. This is how long it may take.
            application_close_timeout=60,
            # The limit on messages also caps what the server sends, so it is the higher.
            websocket_max_frame_size=MAX_FRAME_BYTES,
            websocket_max_message_size=MAX_FRAME_BYTES * 4,
        )
        server.run()
        if server.abort_start:
            raise CommandError(f"Could not listen on port {port}.")

    def _lan_address(self, wanted: str | None) -> str:
        known = lan.interfaces()
        chosen = lan.choose(wanted, known)
        self.stdout.write("This machine's interfaces (choose with --interface):")
        for interface in dict.fromkeys([*known, chosen]):
            mark = "*" if interface == chosen else " "
            self.stdout.write(f" {mark} {interface.name:16} {interface.address}")
        return chosen.address

    def _announce(self, url: str) -> None:
        if settings.ON_LAN:
            segno.make(f"{url}/").terminal(compact=True, border=2)
        self.stdout.write(
            f"Pazaak is running at {url}/\n"
            f"Its data is kept in {settings.DATA_DIR}\n"
            f"To make an admin, run `{_own_command()} createsuperuser`, "
            f"then open {settings.SITE_URL or url}/admin/\n"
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
