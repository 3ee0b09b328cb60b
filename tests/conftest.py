import os
from contextlib import suppress
from uuid import uuid4

import pytest
from django.core.cache import cache
from django.db import OperationalError
from django.db.backends.base.operations import BaseDatabaseOperations
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings

from campaign.content.shipped import load_shipped_content
from tests.support.factories import make_member
from tests.support.seeds import next_seed

hypothesis_settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck
)
hypothesis_settings.load_profile("seeded")
# The other browser tests are about pages and scripts, which are the same on any database.
BROWSER_TESTS_OF_TIMING = {"test_live", "test_slow_link", "test_waiting"}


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
            if "browser" not in item.fixturenames or item.path.stem in BROWSER_TESTS_OF_TIMING
        ]


@pytest.fixture(autouse=True, scope="session")
def _flush_beside_a_running_server():
    """Emptying the tables after a test can deadlock with a server's sweeper. Once is bad luck."""
    flush = BaseDatabaseOperations.execute_sql_flush

    def flush_with_a_second_try(operations, statements):
        with suppress(OperationalError):
            return flush(operations, statements)
        return flush(operations, statements)

    with pytest.MonkeyPatch.context() as patched:
        patched.setattr(BaseDatabaseOperations, "execute_sql_flush", flush_with_a_second_try)
        yield


@pytest.fixture(autouse=True)
def _seeded_and_fresh(monkeypatch, settings):
    monkeypatch.setattr("game.matches.new_seed", next_seed)
    cache.clear()
    settings.SITE_PREFIX = uuid4().hex  # rate limits of its own, even on a shared Redis


@pytest.fixture
def content(db):
    load_shipped_content()


@pytest.fixture
def member(db, client):
    """A member who is signed in on `client`."""
    player = make_member("revan")
    client.force_login(player)
    return player
