import gc
import os
import shutil
from uuid import uuid4

import pytest
from django.core.cache import cache
from django.db import connection
from filelock import FileLock
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings

from tests.support.seeds import next_seed, start_seeds_again
from tests.support.server import pazaak

hypothesis_settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck
)
hypothesis_settings.load_profile("seeded")
# The other browser tests are about pages and scripts, which are the same on any database.
LIVE_BROWSER_TESTS = "test_live"


def pytest_addoption(parser):
    parser.addoption(
        "--database-only",
        action="store_true",
        help="for a second run on another database: leave out tests that it cannot affect",
    )


def pytest_collection_modifyitems(config, items):
    if config.getoption("--database-only"):
        os.environ["PAZAAK_WITHOUT_AXE"] = "1"
        uses = {"db", "transactional_db", "django_db_setup"}
        items[:] = [
            item
            for item in items
            if uses & set(item.fixturenames) or item.get_closest_marker("django_db")
            if "browser" not in item.fixturenames or item.path.stem == LIVE_BROWSER_TESTS
        ]


def pytest_collection_finish():
    """Otherwise every full collection goes through Django and all the tests again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def _seeded_and_fresh(monkeypatch, settings):
    monkeypatch.setattr("game.matches.new_seed", next_seed)
    monkeypatch.setattr("campaign.translations.memory._known", {})
    monkeypatch.setattr("campaign.translations.memory._revision", None)
    start_seeds_again()
    cache.clear()
    settings.SITE_PREFIX = uuid4().hex  # rate limits of its own, even on a shared Redis


@pytest.fixture
def content(db):
    from tests.support.content import add_shipped_content

    add_shipped_content()


@pytest.fixture
def puzzles(db):
    from tests.support.content import add_puzzles

    add_puzzles()


@pytest.fixture
def member(db, client):
    """A member who is signed in on `client`."""
    from tests.support.factories import make_member

    player = make_member("revan")
    client.force_login(player)
    return player


@pytest.fixture
def author(member):
    """The same member, once they are among the Authors."""
    from django.contrib.auth.models import Group

    from campaign.content.authors import ensure_authors_group

    ensure_authors_group()
    member.groups.add(Group.objects.get(name="Authors"))
    return member


@pytest.fixture(autouse=True)
def _emptying_tables_outlasts_a_server(request):
    """Emptying the tables can deadlock with a server's sweeper. Whoever looks first gives up."""
    is_at_risk = connection.vendor == "postgresql" and "server" in request.fixturenames
    if is_at_risk:
        request.getfixturevalue("transactional_db")  # so that it is torn down after this
    yield
    if is_at_risk:
        with connection.cursor() as cursor:
            cursor.execute("SET deadlock_timeout = '30s'")


@pytest.fixture(scope="session")
def pseudo_language():
    """Its code. A server that is to speak it must not have been asked for it before."""
    from django.conf import settings

    from tests.support.pseudo_language import CODE, write_catalogue

    write_catalogue(settings.LOCALE_PATHS[0])
    return CODE


@pytest.fixture(scope="session")
def _prepared(tmp_path_factory):
    """Made once for all the workers of a run, since migrating takes several seconds."""
    own = tmp_path_factory.getbasetemp()
    prepared = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "prepared"
    with FileLock(f"{prepared}.lock"):
        if not prepared.exists():
            assert pazaak("prepare", PAZAAK_DATA_DIR=str(prepared)).returncode == 0
    return prepared


@pytest.fixture
def folder(_prepared, tmp_path):
    """The data folder of a new site on SQLite, after `pazaak prepare`."""
    return shutil.copytree(_prepared, tmp_path / "site")
