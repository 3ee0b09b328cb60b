"""Stands in for the secret seed, so that a test deals the same cards on every run."""

import hashlib

from django.conf import settings


def _tally():
    """A file with a byte for each seed given out, so that a test and its server share one count."""
    return settings.DATA_DIR / "seeds-given"


def start_seeds_again():
    _tally().write_bytes(b"")


def next_seed():
    with _tally().open("ab", buffering=0) as tally:
        tally.write(b".")
        return hashlib.sha256(f"match {tally.tell() - 1}".encode()).hexdigest()
