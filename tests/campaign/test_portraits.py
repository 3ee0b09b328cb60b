import io
import struct

import pytest
from PIL import Image

from campaign.journey.actions import start_match
from campaign.opponents.models import Opponent, Picture
from campaign.opponents.portraits import checked_portrait
from pazaak_site.pruning import prune


def redrawn(image, kind, **options):
    saved = io.BytesIO()
    image.save(saved, kind, **options)
    return Image.open(io.BytesIO(checked_portrait(saved.getvalue()))).convert("L")


def test_sixteen_bit_grey_keeps_its_shade():
    portrait = redrawn(Image.new("I;16", (40, 40), 0x4000), "PNG")
    assert portrait.getpixel((128, 128)) == pytest.approx(64, abs=2)


@pytest.mark.parametrize(
    "mistyped", [(0x010F, 5, 1, 8), (0x011A, 2, 4, 0x616263), (0x8769, 2, 1, 0)]
)
def test_a_mistyped_exif_tag_is_passed_over_and_the_picture_is_still_turned(mistyped):
    tags = b"".join(struct.pack("<HHII", *tag) for tag in sorted([mistyped, (0x0112, 3, 1, 6)]))
    exif = b"Exif\0\0II*\0\x08\0\0\0\x02\0" + tags + b"\0" * 4
    left_is_white = Image.new("L", (40, 40))
    left_is_white.paste(255, (0, 0, 20, 40))
    portrait = redrawn(left_is_white, "JPEG", exif=exif)
    assert portrait.getpixel((220, 30)) > 200 > 50 > portrait.getpixel((30, 220))


def test_a_portrait_is_deleted_once_no_opponent_or_match_shows_it(content, member):
    worn, remembered, _ = (Picture.keep(data) for data in (b"1", b"2", b"3"))
    Opponent.objects.update(picture=remembered)
    start_match(member, 10)
    Opponent.objects.update(picture=worn)
    prune()
    assert set(Picture.objects.all()) == {worn, remembered}
