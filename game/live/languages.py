"""The languages that this process's sockets read, so that news is rendered in the right ones."""

from contextlib import AbstractContextManager, nullcontext
from urllib.parse import parse_qs

from django.conf import settings
from django.utils import translation

# For each table: by the id of each visitor, or None for those who have none.
_read_at: dict[str, dict[int | None, str]] = {}


def asked_for(query_string: bytes) -> str:
    """A page names its own language in its socket's address."""
    asked = parse_qs(query_string.decode("latin-1")).get("language", [""])[0]
    return asked if asked in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE


def note(code: str, player_id: int | None, language: str) -> None:
    _read_at.setdefault(code, {})[player_id] = language


def forget(code: str) -> None:
    _read_at.pop(code, None)


def of_viewers(code: str, players: list[int | None]) -> list[str]:
    """The likeliest for each seat and for spectators. A socket that reads another asks again."""
    known = dict(_read_at.get(code, {}))
    usual = next(iter(known.values()), None) or settings.LANGUAGE_CODE
    seats = [known.pop(player_id, usual) for player_id in players]
    return [*seats, next(iter(known.values()), usual)]


def speaking(language: str) -> AbstractContextManager[object]:
    """Switching costs as much as a sentence, and most sockets read the language that is active."""
    return (
        nullcontext() if language == translation.get_language() else translation.override(language)
    )
