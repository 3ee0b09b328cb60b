import time

from channels.layers import InMemoryChannelLayer


class OneProcessLayer(InMemoryChannelLayer):
    """The stock layer looks through every channel for expired messages on each send and receive."""

    _next_clean = 0.0

    def _clean_expired(self) -> None:
        if time.monotonic() >= self._next_clean:
            self._next_clean = time.monotonic() + 5
            super()._clean_expired()  # type: ignore[misc]
