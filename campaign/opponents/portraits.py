from functools import cache
from pathlib import Path

from django.conf import settings


@cache
def shipped_portraits() -> list[tuple[str, str]]:
    files = sorted(Path(settings.ASSETS_DIR, "static", "portraits").glob("*.svg"))
    return [(file.stem, file.stem.replace("-", " ").title()) for file in files]
