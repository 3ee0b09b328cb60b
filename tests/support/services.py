"""A throwaway PostgreSQL and Redis on loopback.

`python -m tests.support.services COMMAND…` runs a command with DATABASE_URL and REDIS_URL set.
"""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def program(name):
    places = [*map(str, sorted(Path("/usr/lib/postgresql").glob("*/bin"))), os.environ["PATH"]]
    return shutil.which(name, path=os.pathsep.join([*places, "/usr/sbin"]))


def wait_until(is_ready, what):
    for _ in range(600):
        if is_ready():
            return
        time.sleep(0.05)
    raise TimeoutError(f"{what} did not start.")


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def make_certificate(folder):
    key, certificate = folder / "privkey.pem", folder / "fullchain.pem"
    make = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=localhost"]
    subprocess.run([*make, "-keyout", key, "-out", certificate], check=True, capture_output=True)
    return certificate, key


class Services:
    def __enter__(self):
        if not (program("initdb") and program("redis-server")):
            sys.exit("This needs PostgreSQL and Redis: `apt install postgresql redis-server`.")
        self.folder = Path(tempfile.mkdtemp(prefix="pazaak-services-"))
        self.postgres_port, self.redis_port = free_port(), free_port()
        self.as_owner = {
            "cwd": self.folder,
            "stdout": subprocess.DEVNULL,
            "stderr": subprocess.DEVNULL,
        }
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root
            shutil.chown(self.folder, "nobody")
            self.as_owner["user"] = "nobody"
        initdb = [
            program("initdb"),
            "-D",
            "data",
            "-U",
            "pazaak",
            "-A",
            "trust",
            "-E",
            "UTF8",
            "-N",
        ]
        subprocess.run(initdb, check=True, **self.as_owner)
        self.start_postgres()
        self.start_redis()
        self.psql("CREATE DATABASE pazaak")
        self.environment = {
            "DATABASE_URL": f"postgres://pazaak@127.0.0.1:{self.postgres_port}/pazaak",
            "REDIS_URL": f"redis://127.0.0.1:{self.redis_port}/0",
        }
        return self

    def psql(self, statement):
        where = ["-h", "127.0.0.1", "-p", str(self.postgres_port), "-U", "pazaak", "postgres"]
        return subprocess.run([program("psql"), *where, "-c", statement], capture_output=True)

    def start_postgres(self):
        options = ["-D", "data", "-h", "127.0.0.1", "-p", str(self.postgres_port), "-k", ""]
        self.postgres = subprocess.Popen([program("postgres"), *options], **self.as_owner)
        wait_until(lambda: self.psql("SELECT 1").returncode == 0, "PostgreSQL")

    def stop_postgres(self):
        """Without a checkpoint, so that the next start must recover as from a crash."""
        self.postgres.send_signal(signal.SIGQUIT)
        self.postgres.wait()

    def start_redis(self):
        options = ["--bind", "127.0.0.1", "--port", str(self.redis_port), "--save", ""]
        self.redis = subprocess.Popen([program("redis-server"), *options], **self.as_owner)
        wait_until(lambda: is_listening(self.redis_port), "Redis")

    def stop_redis(self):
        self.redis.kill()
        self.redis.wait()

    def signal_postgres(self, number):
        """Each connection has a process of its own, in a session of its own."""
        pid = self.postgres.pid
        os.kill(pid, number)
        for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split():
            with suppress(ProcessLookupError):
                os.kill(int(child), number)

    def __exit__(self, *exception):
        self.signal_postgres(signal.SIGCONT)
        self.stop_redis()
        self.stop_postgres()
        shutil.rmtree(self.folder)


if __name__ == "__main__":
    with Services() as services:
        status = subprocess.call(sys.argv[1:], env=os.environ | services.environment)
    sys.exit(status)
