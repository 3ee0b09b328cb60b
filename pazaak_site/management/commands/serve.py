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
from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import connections

from accounts.rate_limits import storage
from game.live import capacity
from pazaak_site import lan
from pazaak_site.start_checks import check_for_damage, only_server, raise_file_limit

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
        os.umask(0o077)
        with only_server():
            check_for_damage()
            call_command("prepare", verbosity=0)
            connections.close_all()
            capacity.fit_to_open_files(raise_file_limit())
            self._serve(address, port, url)

    def _serve(self, address: str, port: int, url: str) -> None:
        from pazaak_site.server import SiteServer

        gc.freeze()  # all that is loaded by now lasts, so collections need not pause to look at it
        gc.set_threshold(700, 10, 100)  # a full collection stops every match, so it is made rare
        server = SiteServer(
            request_buffer_size=256_000,
            endpoints=[
                f"tcp:port={port}:interface={each}:backlog=512" for each in {address, LOOPBACK}
            ],
            ready_callable=lambda: self._announce(url),
            # A request goes on after its browser has gone. This is how long it may take.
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


def _own_command(on_windows: bool = os.name == "nt") -> str:
    """How to reach this same site from another terminal: PowerShell, on Windows."""

    def quoted(path: object) -> str:
        text = str(path)
        return "'" + text.replace("'", "''") + "'" if on_windows else shlex.quote(text)

    script, call = Path(sys.argv[0]), "& " if on_windows else ""
    if script.stem != "pazaak":
        command = f"{call}{quoted(sys.executable)} -m pazaak_site"
    else:
        command = "pazaak" if shutil.which("pazaak") == str(script) else f"{call}{quoted(script)}"
    if not os.environ.get("PAZAAK_DATA_DIR"):
        return command
    folder = f"PAZAAK_DATA_DIR={quoted(settings.DATA_DIR)}"
    return f"$env:{folder}; {command}" if on_windows else f"{folder} {command}"
