"""The rooms that a table can stand in. Each is drawn in `static/rooms` and `css/rooms.css`."""

import re

DEFAULT_ROOM = "cantina"
# Only authors see these names.
ROOMS = {
    "cantina": "Cantina",
    "back-room": "Back room",
    "taris": "Taris",
    "ebon-hawk": "Ebon Hawk",
    "dantooine": "Dantooine",
    "tatooine": "Tatooine",
    "kashyyyk": "Kashyyyk",
    "manaan": "Manaan",
    "korriban": "Korriban",
    "yavin": "Yavin",
    "telos": "Telos",
    "onderon": "Onderon",
    "nar-shaddaa": "Nar Shaddaa",
    "house": "The House",
}


def room_named(*names: str) -> str:
    """The first room that one of these names, as “The Ebon Hawk” does, or else the cantina."""
    keys = (re.sub(r"\W+", "-", name.strip().lower()).removeprefix("the-") for name in names)
    return next((key for key in keys if key in ROOMS), DEFAULT_ROOM)


def room_choices() -> list[tuple[str, str]]:
    """A model names this function, so that a new room needs no migration."""
    return list(ROOMS.items())
