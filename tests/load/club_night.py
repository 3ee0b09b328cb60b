"""An event under load and under faults, with players who use only HTTP and sockets."""

import asyncio
import random
import time
from collections import Counter
from contextlib import suppress
from datetime import timedelta

from django.utils import timezone

from game import matches
from game.events.field import Field
from game.events.models import Event
from tests.load.clients import NETWORK_TROUBLE, Browser, Seat, last
from tests.load.site import new_member
from tests.support.events import make_event, under_way

# As in the event's page.
ASKS_EVERY_SECONDS = 2


def new_event(size, **fields):
    """Returns it, and the sessions of its players, who have checked in."""
    members = [new_member() for _ in range(size)]
    return make_event([member for member, _ in members], **fields), [key for _, key in members]


async def keep_looking(port, session, event):
    browser, mark = Browser(port, session), ""
    await asyncio.sleep(random.uniform(0, ASKS_EVERY_SECONDS))
    while True:
        address = f"{event.get_absolute_url()}?shown={mark}"
        mark = last(
            r'shown=([\d-]+)"', await asyncio.to_thread(browser.request, address, htmx=True), mark
        )
        await asyncio.sleep(ASKS_EVERY_SECONDS)


async def seconds_to_deal(ports, size, rounds):
    """For each round: from its start until every table's match can be read from the database."""
    due = timezone.now() + timedelta(seconds=6)
    event, sessions = new_event(size, starts_at=due, swiss_rounds=rounds)
    own = Event.objects.filter(pk=event.pk)
    pages = [
        asyncio.create_task(keep_looking(ports[number % len(ports)], session, event))
        for number, session in enumerate(sessions)
    ]
    took = []
    for number in range(1, rounds + 1):
        dealt = event.pairings.filter(round=number, matches__isnull=False)
        while dealt.count() < size // 2:
            await asyncio.sleep(0.05)
        took.append((timezone.now() - due).total_seconds())
        for match in under_way(event):
            await asyncio.to_thread(matches.resign, match, random.randrange(2))
        due = timezone.now() + timedelta(seconds=random.uniform(3, 4))
        while number < rounds and not own.exclude(next_round_at=None).update(next_round_at=due):
            await asyncio.sleep(0.1)
    assert not any(page.done() for page in pages)
    for page in pages:
        page.cancel()
    return took


async def attend(port, session, event, acknowledged):
    """Goes to each table as it is dealt, and plays the match."""
    while True:
        with suppress(*NETWORK_TROUBLE):
            browser = Browser(port, session)
            match = await asyncio.to_thread(browser.request, f"/events/{event.code}/table/")
            if match.startswith("/match/"):
                table = await asyncio.to_thread(browser.request, match)
                await _play(Seat(port, session, table.split("/")[2]), acknowledged)
        await asyncio.sleep(0.5)


async def _play(seat, acknowledged):
    connected = asyncio.create_task(seat.stay_connected())
    try:
        while not seat.is_over:
            with suppress(*NETWORK_TROUBLE):
                await asyncio.wait_for(seat.move_once(acknowledged), 5)
            await asyncio.sleep(0.12)
    finally:
        connected.cancel()


async def until_over(port, event, seconds):
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        with suppress(*NETWORK_TROUBLE):
            page = await asyncio.to_thread(Browser(port, "").request, event.get_absolute_url())
            if "podium" in page:
                return
        await asyncio.sleep(1)


def audit(targets):
    field = Field(event := Event.objects.get())
    rounds = range(1, event.swiss_rounds + 1)
    seated = (
        Counter(pk for each in field.round(n) for pk in each.result[:2] if pk) for n in rounds
    )
    wrong = sum(each != Counter(list(field.entries)) for each in seated)
    figure = f"Rounds of the event in which a player was not paired once: {wrong} of {len(rounds)}"
    targets.check(figure, "none, and it ends", not wrong and event.status == "finished")

    def is_right(pairing):
        winners = [each.match.players[each.match.winner or 0] for each in field.matches[pairing.pk]]
        return pairing.ending == "played" and winners == [pairing.winner.player]

    met = [pairing for pairing in field.pairings if pairing.second]
    lost = sum(not is_right(pairing) for pairing in met)
    targets.check(
        f"Pairings without their one match's result: {lost} of {len(met)}", "none", not lost
    )
