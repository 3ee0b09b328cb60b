import io
from functools import cache
from pathlib import Path

from django.conf import settings
from PIL import Image, ImageOps

from game.engine.errors import MalformedError

MAX_UPLOAD_BYTES = 4_000_000
MAX_PIXELS = 25_000_000
SIDE = 256


@cache
def shipped_portraits() -> list[tuple[str, str]]:
    files = sorted(Path(settings.ASSETS_DIR, "static", "portraits").glob("*.svg"))
    return [(file.stem, file.stem.replace("-", " ").title()) for file in files]


def checked_portrait(data: bytes) -> bytes:
    """A small square WebP, drawn anew so that nothing but the pixels of an upload is kept."""
    if len(data) > MAX_UPLOAD_BYTES:
        raise MalformedError(
            f"The image is larger than the limit of {MAX_UPLOAD_BYTES / 1e6:g} MB."
        )
    too_many = MalformedError(f"The image has more than {MAX_PIXELS / 1e6:g} million pixels.")
    try:
        image = Image.open(io.BytesIO(data), formats=["PNG", "JPEG", "WEBP", "GIF"])
        if image.width * image.height > MAX_PIXELS:
            raise too_many
        square = ImageOps.fit(ImageOps.exif_transpose(image).convert("RGBA"), (SIDE, SIDE))
    except (MalformedError, Image.DecompressionBombError) as error:
        raise too_many from error
    except (OSError, ValueError, SyntaxError) as error:
        raise MalformedError("That is not a whole PNG, JPEG, WebP or GIF image.") from error
    square.info.clear()
    webp = io.BytesIO()
    square.save(webp, "WEBP", quality=85)
    return webp.getvalue()
