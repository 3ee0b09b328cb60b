"""Fills a site with matches and players, and times its lists."""

import statistics
import time
from collections import defaultdict

from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import Player
from campaign.highscore.models import Best, Run, week_of
from campaign.journey.models import Campaign
from campaign.opponents.models import Opponent
from campaign.quests.models import MedalCount
from game.live.models import Standing
from game.models import Match
from game.practice import actions as practice
from tests.support.factories import play_out

PAGES = [
    *("/online/", "/highscore/", "/medals/", "/campaign/finishes/", "/profile/"),
    *("/players/", "/players/owner/", "/online/slow/", "/inbox/"),
    *("/admin/game/match/", "/admin/accounts/player/", "/admin/campaign/quest/"),
]
MATCHES_A_PLAYER = 20


def _copy(row, count, **expressions):
    """Insert `count` copies of a row. An expression of `n` replaces each named column."""
    meta, quote = row._meta, connection.ops.quote_name
    columns = [f.column for f in meta.concrete_fields if f.column != "id"]
    values = [expressions.get(column, f"original.{quote(column)}") for column in columns]
    with connection.cursor() as cursor:
        cursor.execute(
            "WITH RECURSIVE numbers(n) AS "
            f"(SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {count}) "
            f"INSERT INTO {meta.db_table} ({', '.join(map(quote, columns))}) "
            f"SELECT {', '.join(values)} "
            f"FROM numbers, {meta.db_table} original WHERE original.{meta.pk.column} = {row.pk}"
        )


class Crowd:
    def __init__(self):
        self.owner = Player.objects.create(username="owner", is_staff=True, is_superuser=True)
        self.match = play_out(practice.play_now(self.owner))
        now, own = timezone.now(), {"player": self.owner}
        self.lines = [
            (Standing.objects.create(**own), "rating"),
            (Run.objects.create(**own, credits=1), "credits"),
            (MedalCount.objects.create(**own), "medals"),
            (Best.objects.create(**own, period="all", score=1, at=now), "score"),
            (Best.objects.create(**own, period=week_of(now), score=1, at=now), "score"),
            (
                Campaign.objects.create(**own, opponent=Opponent.objects.first(), finished_at=now),
                "matches_played",
            ),
        ]
        _copy(self.match, 200, code="'own' || n")
        self.client = Client(SERVER_NAME="localhost")
        self.client.force_login(self.owner)

    @transaction.atomic
    def grow_to(self, matches):
        more, before = matches - Match.objects.count(), Player.objects.latest("id").pk
        players = more // MATCHES_A_PLAYER
        _copy(
            self.owner,
            players,
            username=f"'crowd' || (n + {before})",
            is_staff="false",
            is_superuser="false",
        )
        someone = f"{before} + 1 + n * {{}} % {players}"
        _copy(
            self.match,
            more,
            code=f"'c' || (n + {matches})",
            player0_id=someone.format(1),
            player1_id=someone.format(7),
        )
        for line, score in self.lines:
            _copy(line, players, player_id=f"{before} + n", **{score: "60 + n * 7919 % 2000"})

    def keep_copy(self):
        """Returns the name of a copy of the database as it is now."""
        name = f"{connection.settings_dict['NAME']}-{Match.objects.count()}"
        with connection.cursor() as cursor:
            cursor.execute("VACUUM INTO %s", [name])
        return name

    def measure(self, databases):
        """For each database and page: its queries, and its median milliseconds.

        The databases take turns, so that they meet the same machine.
        """
        queries, times = {}, defaultdict(list)
        for _ in range(15):
            for name in databases:
                connection.close()
                connection.settings_dict["NAME"] = name
                for page in PAGES:
                    with CaptureQueriesContext(connection) as made:
                        self.client.get(page)
                    queries[name, page] = len(made)
                    began = time.perf_counter()
                    assert self.client.get(page).status_code == 200
                    times[name, page].append((time.perf_counter() - began) * 1000)
        return [
            {page: (queries[name, page], statistics.median(times[name, page])) for page in PAGES}
            for name in databases
        ]
