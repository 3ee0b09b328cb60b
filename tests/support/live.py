"""Live tables, and a plain WebSocket client to sit at them."""

import json
from contextlib import nullcontext
from datetime import timedelta
from unittest.mock import patch

from django.conf import settings
from django.test import Client
from django.utils import timezone
from websockets.sync.client import connect

from game.engine.record import write_deal
from game.live import actions
from game.live.actions import load_table
from game.live.models import LiveTable
from game.live.visits import Visit
from game.models import DAY, Match
from game.slow import actions as slow


def seated_table(host, other, deal=None, **fields):
    """A table whose match has been dealt, from `deal` if one is given."""
    now = timezone.now()
    fields = {"kind": "private", "seen0": now, "seen1": now} | fields
    table = LiveTable.objects.create(player0=host, player1=other, **fields)
    actions.deal_if_ready(table)
    if deal:
        Match.objects.filter(live_table=table).update(deal=write_deal(deal))
    return load_table(table.code)


def slow_table(first, second, deal=None, *, terms=None, **fields):
    """A slow match with a day for a turn, from `deal` if one is given."""
    dealing = patch("game.slow.actions.Deal", lambda *usual: deal) if deal else nullcontext()
    with dealing:
        table = slow.start(first, second, LiveTable(clock=DAY, **terms or {}))
    LiveTable.objects.filter(pk=table.pk).update(**fields)
    return load_table(table.code)


def run_out_the_clock(table):
    Match.objects.filter(live_table=table).update(deadline=timezone.now() - timedelta(seconds=1))


def signed_in(player):
    client = Client()
    client.force_login(player)
    return client


class Socket:
    def __init__(self, server, table, client=None, origin=None, language="en", **options):
        name = settings.SESSION_COOKIE_NAME
        cookie = {"Cookie": f"{name}={client.cookies[name].value}"} if client else {}
        address = (
            f"{server.url.replace('http', 'ws')}/ws{table.get_absolute_url()}?language={language}"
        )
        self.connection = connect(
            address, origin=origin or server.url, additional_headers=cookie, proxy=None, **options
        ).__enter__()
        self.code, self.received = table.code, []
        self.until("data-ping")

    def send(self, **message):
        self.connection.send(json.dumps(message))

    def until(self, text):
        while True:
            self.received.append(self.connection.recv(timeout=15))
            if text in self.received[-1]:
                return self.received[-1]

    def beat(self, version=None):
        match = load_table(self.code).match
        self.send(beat=1, page=match.code, version=match.version if version is None else version)
        return self.until('id="remark"')

    def move(self, move):
        match = load_table(self.code).match
        self.send(move=str(move), match=match.code, version=match.version)
        return self.until(f'data-to="{match.version + 1}"')


def ago(seconds):
    return timezone.now() - timedelta(seconds=seconds)


def visit(table, player):
    return Visit(table.code, player, signed_in(player).session.session_key)
