"""A real server in a process of its own."""

import os
import re
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

from django.conf import settings
from django.db import connection

ROOT = Path(__file__).parents[2]
PAZAAK = [sys.executable, "-m", "pazaak_site"]


def clean_environment(**extra):
    ours = ("PAZAAK_", "DJANGO_", "DATABASE_URL", "REDIS_URL", "EMAIL_URL")
    return {k: v for k, v in os.environ.items() if not k.startswith(ours)} | extra


def pazaak(*arguments, stdin=b"", **environment):
    return subprocess.run(
        [*PAZAAK, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        cwd=ROOT,
        env=clean_environment(**environment),
        timeout=120,
    )


class Server:
    def __init__(self, command, environment, arguments=()):
        self.command, self.environment, self.arguments = command, environment, arguments
        self.port = 0
        self.errors = tempfile.TemporaryFile("a+")  # noqa: SIM115

    @classmethod
    def on_test_database(cls, *arguments, **extra):
        environment = os.environ | {
            "DJANGO_SETTINGS_MODULE": "tests.settings",
            "PAZAAK_DATA_DIR": str(settings.DATA_DIR),
            "PAZAAK_TEST_DATABASE": str(connection.settings_dict["NAME"]),
        }
        del environment["DJANGO_ALLOW_ASYNC_UNSAFE"]
        command = [sys.executable, "-m", "tests.support.seeded_site"]
        return cls(command, environment | extra, arguments)

    def start(self):
        self.process = subprocess.Popen(
            [*self.command, "serve", "--port", str(self.port), *self.arguments],
            cwd=ROOT,
            env=self.environment,
            stdout=subprocess.PIPE,
            stderr=self.errors,
            encoding="utf-8",
        )
        self.banner = ""
        for line in self.process.stdout:
            self.banner += line
            if "Ctrl+C" in line:
                break
        address = re.search(r"running at (http://\S+:(\d+))/", self.banner)
        assert address, self.log
        self.url, self.port = address[1], int(address[2])
        return self

    @property
    def log(self):
        self.errors.seek(0)
        return self.errors.read()

    def stop(self, number=signal.SIGTERM):
        """Returns its exit status."""
        self.process.send_signal(number)
        with self.process.stdout:
            return self.process.wait(30)

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        return self.start()

    def __exit__(self, *exception):
        self.kill()
        self.errors.close()
