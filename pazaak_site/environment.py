"""Reads the host's settings from the environment. A wrong one stops the start, by name."""

import os
import secrets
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
        key = path.read_text(errors="replace").strip()
    except OSError as error:
        raise ImproperlyConfigured(
            f"PAZAAK_DATA_DIR: cannot keep the secret key in {folder}: {error.strerror}."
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
        return {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": folder / "pazaak.sqlite3",
            "OPTIONS": {
                # A deferred transaction fails at once if it must wait to upgrade its lock.
                "transaction_mode": "IMMEDIATE",
                "timeout": 20,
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
    pool = {"min_size": 1, "max_size": 10, "timeout": 5}
    config["OPTIONS"] = {"connect_timeout": 5, **config.get("OPTIONS", {}), "pool": pool}
    return config | {"CONN_HEALTH_CHECKS": True}


def mail() -> dict[str, Any]:
    if not text("EMAIL_URL"):
        return {"EMAIL_BACKEND": "django.core.mail.backends.dummy.EmailBackend"}
    if text("EMAIL_URL") == "consolemail://":
        return {"EMAIL_BACKEND": "django.core.mail.backends.console.EmailBackend"}
    schemes = ("smtp", "smtps", "smtp+tls", "smtp+ssl")
    url = _url("EMAIL_URL", schemes, "smtp+tls://user:password@host:587")
    return dict(environ.Env.email_url_config(url))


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
