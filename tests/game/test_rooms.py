import re
from pathlib import Path

import pytest
from django.conf import settings

from game.rooms import ROOMS, room_named

STATIC = Path(settings.STATICFILES_DIRS[0])


def colours(css):
    return dict(re.findall(r"--([\w-]+):\s*(#\w{6})\b", css))


def contrast(*pair):
    def luminance(colour):
        parts = (part / 255 for part in bytes.fromhex(colour[1:]))
        linear = [p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    dark, light = sorted(map(luminance, pair))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("room", ROOMS)
def test_a_room_has_its_art_its_sound_and_a_felt_that_words_can_be_read_on(room):
    block = re.search(rf'"{room}"\]\s*{{([^}}]+)}}', (STATIC / "css/rooms.css").read_text())[1]
    for name in (room, f"{room}-felt"):
        assert f"rooms/{name}.svg" in block
        assert not re.search("style|script|<animate", (STATIC / f"rooms/{name}.svg").read_text())
    assert re.search(rf'{room}"?: {{ noise', (STATIC / "js/ambience.js").read_text())
    inks = colours((STATIC / "css/base.css").read_text().partition("}")[2].partition("@media")[0])
    for ground in ("felt-lit", "felt-shade", "floor"):
        for ink in ("text", "dim", "cyan", "amber"):
            assert contrast(colours(block)[ground], inks[ink]) >= 4.5, (ground, ink)


def test_a_world_finds_its_room_however_it_is_spelt():
    assert room_named("", " The Ebon  HAWK") == "ebon-hawk"
    assert room_named("manaan", "Taris") == "manaan"
    assert room_named("", "Nowhere") == "cantina"
