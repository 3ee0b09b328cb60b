"""What is looked at before a site starts, so that a fault is named and not met later."""

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from filelock import FileLock, Timeout

# The first is plenty. The second is the most that macOS allows.
FILE_LIMITS = (65_536, 10_240)


def sqlite_file() -> Path | None:
    return Path(connection.settings_dict["NAME"]) if connection.vendor == "sqlite" else None


def check_writable() -> None:
    if (file := sqlite_file()) is None:
        return
    try:
        tempfile.TemporaryFile(dir=file.parent).close()
    except OSError as error:
        raise CommandError(
            f"PAZAAK_DATA_DIR: {file.parent} is read-only or full, so the database cannot be "
            f"written: {error.strerror}."
        ) from error


def keep_private() -> None:
    """The database holds password hashes, sessions and the seeds of matches under way."""
    for ending in ("", "-wal", "-shm") if (file := sqlite_file()) else ():
        with suppress(OSError):
            path = Path(f"{file}{ending}")
            path.chmod(path.stat().st_mode & ~0o007)


@contextmanager
def only_server() -> Iterator[None]:
    """Two servers on a data folder's SQLite would not hear each other's news."""
    check_writable()
    if sqlite_file() != settings.DATA_DIR / "pazaak.sqlite3":
        yield
        return
    try:
        lock = FileLock(settings.DATA_DIR / "server.lock").acquire(blocking=False)
    except Timeout as error:
        raise CommandError(
            f"PAZAAK_DATA_DIR: another `pazaak serve` is already running on {settings.DATA_DIR}. "
            "Stop it, or use another folder. Several processes need DATABASE_URL and REDIS_URL."
        ) from error
    with lock:
        yield


def damage_in(file: Path, *, thorough: bool = False) -> str:
    """The first thing that SQLite finds wrong with a database, or nothing."""
    try:
        with closing(sqlite3.connect(file)) as database:
            check = "integrity_check" if thorough else "quick_check"
            (found,) = database.execute(f"PRAGMA {check}(1)").fetchone()
    except sqlite3.OperationalError:
        raise  # it could not be looked at, which is not to say that it is damaged
    except sqlite3.DatabaseError as error:
        return str(error)
    return "" if found == "ok" else str(found.splitlines()[-1])


def check_for_damage() -> None:
    with suppress(sqlite3.OperationalError):  # preparing the database meets the same, and names it
        if (file := sqlite_file()) and file.exists() and (damage := damage_in(file)):
            raise CommandError(
                f"PAZAAK_DATA_DIR: the database {file} is damaged ({damage}). Nothing was changed. "
                "Keep a copy of it, and restore a backup."
            )


def raise_file_limit() -> int | None:
    """Each socket is an open file. Returns how many there may be, where the system has a limit."""
    try:
        import resource
    except ImportError:
        return None
    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in FILE_LIMITS:
        wanted = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
        if allowed != resource.RLIM_INFINITY and allowed < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
                allowed = wanted
    return None if allowed == resource.RLIM_INFINITY else allowed
