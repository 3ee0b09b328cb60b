"""Reads the host's settings from the environment. A wrong one stops the start, by name."""

import os
import secrets
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
import platformdirs
from django.core.exceptions import ImproperlyConfigured
from django.core.mail.message import sanitize_address


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def flag(name: str) -> bool:
    value = text(name).lower()
    if value not in ("", "0", "false", "no", "off", "1", "true", "yes", "on"):
        raise ImproperlyConfigured(f"{name} must be true or false, not {text(name)!r}.")
    return value in ("1", "true", "yes", "on")


def choice(name: str, allowed: list[str], default: str) -> str:
    if (value := text(name).upper() or default) not in allowed:
        raise ImproperlyConfigured(
            f"{name} must be one of {', '.join(allowed)}, not {text(name)!r}."
        )
    return value


def _url(name: str, schemes: tuple[str, ...], example: str) -> str:
    url = text(name)
    try:
        parts = urlsplit(url)
        is_right = parts.scheme in schemes and bool(parts.hostname) and parts.port != 0
        is_right &= not parts.fragment and len(url.split()) == 1
    except ValueError:
        is_right = False
    if url and not is_right:
        raise ImproperlyConfigured(f"{name} must look like {example}.")
    return url


def site_url() -> str:
    url = _url("PAZAAK_SITE_URL", ("http", "https"), "https://pazaak.example.org").rstrip("/")
    if urlsplit(url).path or urlsplit(url).query:
        raise ImproperlyConfigured(
            "PAZAAK_SITE_URL cannot have a path: the site needs a whole host."
        )
    return url.lower()


def redis_url() -> str:
    url = _url("REDIS_URL", ("redis", "rediss"), "redis://localhost:6379/0")
    if url:
        from redis.connection import parse_url

        try:
            parse_url(url)  # type: ignore[no-untyped-call]
        except ValueError as error:
            raise ImproperlyConfigured(f"REDIS_URL: {error}") from error
    return url


def data_folder() -> Path:
    folder = Path(text("PAZAAK_DATA_DIR") or platformdirs.user_data_dir("pazaak", False))
    try:
        folder = folder.expanduser().resolve()
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except (OSError, RuntimeError) as error:
        raise ImproperlyConfigured(
            f"PAZAAK_DATA_DIR: cannot use {folder} as the data folder: {error}"
        ) from error
    return folder


def secret_key(folder: Path) -> str:
    if given := text("PAZAAK_SECRET_KEY"):
        if len(given) < 50:
            raise ImproperlyConfigured("PAZAAK_SECRET_KEY must have at least 50 characters.")
        return given
    path = folder / "secret-key"
    try:
        if not path.exists():
            _create_once(path, secrets.token_urlsafe(50))
            if (folder / "pazaak.sqlite3").exists():
                advice = "Guests keep their progress, and members must sign in again."
                print(f"pazaak: {path} was missing, so it was made anew. {advice}", file=sys.stderr)
        key = path.read_text(errors="replace").strip()
    except OSError as error:
        raise ImproperlyConfigured(
            f"PAZAAK_DATA_DIR: cannot keep the secret key in {folder}, which may be read-only: "
            f"{error.strerror}."
        ) from error
    if not key:
        raise ImproperlyConfigured(f"PAZAAK_DATA_DIR: {path} is empty. Restore it, or delete it.")
    return key


def _create_once(path: Path, content: str) -> None:
    """Processes that start together must all end up with the same, whole file."""
    with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False) as draft:
        draft.write(content)
    try:
        with suppress(FileExistsError):
            os.link(draft.name, path)
    except OSError:  # a file system without hard links
        Path(draft.name).replace(path)
    finally:
        Path(draft.name).unlink(missing_ok=True)


def database(folder: Path) -> dict[str, Any]:
    url = text("DATABASE_URL")
    if not url:
        file = folder / "pazaak.sqlite3"
        if file.is_file() and not file.stat().st_size:  # SQLite would take it for a new database
            raise ImproperlyConfigured(
                f"PAZAAK_DATA_DIR: the database {file} is empty, at 0 bytes. "
                "Restore a backup, or delete it to begin a new site."
            )
        return {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": file,
            "CONN_MAX_AGE": None,  # opening it costs more than a move
            "OPTIONS": {
                # A deferred transaction fails at once if it must wait to upgrade its lock.
                "transaction_mode": "IMMEDIATE",
                "timeout": 5,
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL",
            },
        }
    problem = "DATABASE_URL must look like postgres://user:password@host:5432/name."
    if not url.startswith(("postgres://", "postgresql://")):
        raise ImproperlyConfigured(problem)
    try:
        config: dict[str, Any] = environ.Env.db_url_config(url)
    except ValueError as error:
        raise ImproperlyConfigured(problem) from error
    if not config["NAME"]:
        raise ImproperlyConfigured(problem)
    # The pool's waits between tries double, so it gives up soon, and the next request tries anew.
    pool = {"min_size": 1, "max_size": 10, "timeout": 5, "reconnect_timeout": 2}
    config["OPTIONS"] = {"connect_timeout": 3, **config.get("OPTIONS", {}), "pool": pool}
    return config | {"CONN_HEALTH_CHECKS": True}


def mail() -> dict[str, Any]:
    """Django's settings for mail. `MAIL_CARRIER` is the backend that a stored job sends it with."""
    if not text("EMAIL_URL"):
        return {"EMAIL_BACKEND": "django.core.mail.backends.dummy.EmailBackend"}
    if text("EMAIL_URL") == "consolemail://":
        return {"EMAIL_BACKEND": "django.core.mail.backends.console.EmailBackend"}
    schemes = ("smtp", "smtps", "smtp+tls", "smtp+ssl")
    parts = urlsplit(_url("EMAIL_URL", schemes, "smtp+tls://user:password@host:587"))
    scheme = parts.scheme
    if scheme == "smtps":  # TLS from the first byte, but no server speaks that on these ports
        scheme = "smtp+tls" if parts.port in (25, 587) else "smtp+ssl"
    config = dict(environ.Env.email_url_config(parts._replace(scheme=scheme).geturl()))
    return config | {
        "EMAIL_PORT": parts.port or {"smtp+ssl": 465, "smtp+tls": 587}.get(scheme, 25),
        "EMAIL_BACKEND": "pazaak_site.mail.JobBackend",
        "MAIL_CARRIER": config["EMAIL_BACKEND"],
    }


def count(name: str, default: int) -> int:
    given = text(name) or str(default)
    if not (given.isascii() and given.isdigit() and 0 < int(given[:10]) <= 1_000_000):
        raise ImproperlyConfigured(f"{name} must be a whole number from 1 up, not {given!r}.")
    return int(given)


def sender() -> str:
    given = text("PAZAAK_FROM_EMAIL") or "pazaak@localhost"
    try:
        is_right = "@" in sanitize_address(given, "utf-8")
    except ValueError:
        is_right = False
    if not is_right:
        raise ImproperlyConfigured(
            'PAZAAK_FROM_EMAIL must be one address, as in "Pazaak" <pazaak@example.org>.'
        )
    return given
