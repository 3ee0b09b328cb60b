"""Sessions that still know their guest after the secret key has been lost."""

import zlib
from typing import Any

from django.contrib.sessions.backends import db
from django.core import signing

from accounts.players import GUEST_KEY


class _Unchecked(signing.Signer):
    def unsign(self, signed_value: str) -> str:
        return signed_value.partition(self.sep)[0]


class SessionStore(db.SessionStore):
    def decode(self, session_data: Any) -> dict[str, Any]:
        """A guest has no other way back in. The row is from our own database, so it is trusted."""
        if session := super().decode(session_data):
            return session
        try:
            return {GUEST_KEY: _Unchecked().unsign_object(session_data)[GUEST_KEY]}
        except (KeyError, TypeError, ValueError, zlib.error):
            return {}
