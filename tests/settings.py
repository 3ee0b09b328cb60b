"""The site's settings, with a throwaway data folder."""

import atexit
import os
import shutil
import tempfile

if "PAZAAK_TEST_DATABASE" not in os.environ:
    os.environ["PAZAAK_DATA_DIR"] = tempfile.mkdtemp(prefix="pazaak-test-")
    atexit.register(shutil.rmtree, os.environ["PAZAAK_DATA_DIR"], ignore_errors=True)
    # Tests talk to the database while Playwright's event loop is running.
    os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"

from pazaak_site.settings import *  # noqa: F403
from pazaak_site.settings import DATA_DIR, DATABASES, MIDDLEWARE

if shared_database := os.environ.get("PAZAAK_TEST_DATABASE"):
    DATABASES["default"]["NAME"] = shared_database
else:
    # It lists every static file for each new test client. Real servers keep it.
    MIDDLEWARE.remove("pazaak_site.assets.StaticFilesMiddleware")
    if "sqlite" in DATABASES["default"]["ENGINE"]:
        # An in-memory database cannot be shared with threads or with a server.
        DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}

CHECK_LENGTH = 0.25
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
CACHES = {"default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache"}}

# The tests that ask for this language first write its catalogue.
LANGUAGES = [*LANGUAGES, ("qaa", "Made up")]  # noqa: F405
LOCALE_PATHS = [DATA_DIR / "locale", *LOCALE_PATHS]  # noqa: F405
