import io
import struct
from functools import cache
from pathlib import Path

from django.conf import settings
from PIL import ExifTags, Image, ImageOps

from game.engine.errors import MalformedError

MAX_UPLOAD_BYTES = 4_000_000
MAX_PIXELS = 25_000_000
SIDE = 256
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


@cache
def shipped_portraits() -> list[tuple[str, str]]:
    files = sorted(Path(settings.ASSETS_DIR, "static", "portraits").glob("*.svg"))
    return [(file.stem, file.stem.replace("-", " ").title()) for file in files]


def checked_portrait(
    data: bytes, size: tuple[int, int] = (SIDE, SIDE), *, is_cropped: bool = True
) -> bytes:
    """A small WebP, drawn anew so that nothing but the pixels of an upload is kept."""
    if len(data) > MAX_UPLOAD_BYTES:
        raise MalformedError(
            f"The image is larger than the limit of {MAX_UPLOAD_BYTES / 1e6:g} MB."
        )
    too_many = MalformedError(f"The image has more than {MAX_PIXELS / 1e6:g} million pixels.")
    try:
        image = Image.open(io.BytesIO(data), formats=["PNG", "JPEG", "WEBP", "GIF"])
        if image.width * image.height > MAX_PIXELS:
            raise too_many
        image.load()
        to_size = ImageOps.fit if is_cropped else ImageOps.contain
        square = to_size(_in_eight_bits(_upright(image)).convert("RGBA"), size)
    except (MalformedError, Image.DecompressionBombError) as error:
        raise too_many from error
    except (OSError, ValueError, SyntaxError) as error:
        raise MalformedError("That is not a whole PNG, JPEG, WebP or GIF image.") from error
    square.info.clear()
    webp = io.BytesIO()
    square.save(webp, "WEBP", quality=85)
    return webp.getvalue()


def _upright(image: Image.Image) -> Image.Image:
    """Only the orientation is read, since cameras and editors mistype the other EXIF tags."""
    try:
        turn = _TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    except (OSError, ValueError, TypeError, SyntaxError, struct.error):
        turn = None
    return image if turn is None else image.transpose(turn)


def _in_eight_bits(image: Image.Image) -> Image.Image:
    """Pillow's own conversion of 16-bit grey clips it to white."""
    if not image.mode.startswith("I"):
        return image
    return image.convert("I").point(lambda value: value * (1 / 257)).convert("L")
