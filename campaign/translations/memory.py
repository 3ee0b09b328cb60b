"""Keeps the site's own translations in memory, since a page looks up dozens."""

from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from django.db import DatabaseError, InterfaceError, transaction
from django.db.models import Count, Max
from django.utils.translation import get_language

from campaign.translations.models import Translation, digest_of

Known = dict[str, dict[str, str]]
_known: Known | None = None
_revision: object = None


def stored() -> Known:
    """By language, and then by the original."""
    found: Known = defaultdict(dict)
    for language, original, text in Translation.objects.values_list("language", "original", "text"):
        found[language][original] = text
    return dict(found)


def refresh() -> None:
    """Another process may have changed them."""
    global _known, _revision
    revision = Translation.objects.aggregate(Count("pk"), Max("changed_at"))
    if _known is None or revision != _revision:
        _known, _revision = stored(), revision


def in_active_language() -> Mapping[str, str]:
    if _known is None:
        with suppress(DatabaseError, InterfaceError):  # an error page does without
            refresh()
    return (_known or {}).get(get_language() or "", {})


def keep(language: str, original: str, text: str) -> None:
    """An empty text takes the translation away."""
    same: dict[str, Any] = {"language": language, "digest": digest_of(original)}
    if text:
        Translation.objects.update_or_create(**same, defaults={"original": original, "text": text})
    else:
        Translation.objects.filter(**same).delete()


def refresh_on_commit() -> None:
    transaction.on_commit(refresh, robust=True)
