import pytest
from django.core.cache import cache
from hypothesis import HealthCheck, settings

from accounts.rate_limits import storage
from campaign.content.shipped import load_shipped_content
from tests.support.factories import make_member
from tests.support.seeds import next_seed

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _seeded_and_fresh(monkeypatch):
    monkeypatch.setattr("game.matches.new_seed", next_seed)
    cache.clear()
    storage().reset()


@pytest.fixture
def content(db):
    load_shipped_content()


@pytest.fixture
def member(db, client):
    """A member who is signed in on `client`."""
    player = make_member("revan")
    client.force_login(player)
    return player
