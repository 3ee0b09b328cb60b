"""No page reads every player's row. This counts SQLite's steps, and the benchmark times them."""

import pytest
from django.db import connection

from campaign.journey.models import Campaign
from tests.load.scale import PAGES, Crowd

pytestmark = pytest.mark.skipif(connection.vendor != "sqlite", reason="it counts SQLite's steps")
# The admin's lists grow until they hold their newest 2,000 rows.
PLAYERS_PAGES = [page for page in ["/", "/campaigns/", "/campaign/", *PAGES] if "admin" not in page]


def steps_for(client, page):
    steps = []
    client.get(page)
    connection.connection.set_progress_handler(lambda: steps.append(1), 1)
    try:
        assert client.get(page).status_code == 200
    finally:
        connection.connection.set_progress_handler(None, 0)
    return len(steps)


def test_ten_times_the_players_are_no_more_work_for_a_page(content):
    crowd, measured = Crowd(), []
    for matches in (2_000, 20_000):
        crowd.grow_to(matches)
        # A place further down is counted in an index, which does take a step for each line above.
        for line, score in crowd.lines:
            best = 0 if isinstance(line, Campaign) else 9_000
            type(line).objects.filter(pk=line.pk).update(**{score: best})
        measured.append({page: steps_for(crowd.client, page) for page in PLAYERS_PAGES})
    small, large = measured
    assert not {
        page: (small[page], large[page]) for page in small if large[page] > 1.5 * small[page]
    }
