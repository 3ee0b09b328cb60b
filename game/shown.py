"""An action names what its page showed, and is refused if that has changed since.

A page puts the `fingerprint` of the facts that matter in a field called `shown`. A request without
that field, as from a script, is taken to mean things as they are now.
"""

import hashlib
import json

from game.errors import RefusedError


class PageChangedError(RefusedError):
    """The request was made from a page that no longer tells the truth."""


def fingerprint(*facts: object) -> str:
    return hashlib.sha256(json.dumps(facts, sort_keys=True, default=str).encode()).hexdigest()[:16]


def has_changed(shown: str, now: object) -> bool:
    return shown not in ("", str(now))


def check_shown(shown: str, now: object, refusal: str) -> None:
    if has_changed(shown, now):
        raise PageChangedError(refusal)
