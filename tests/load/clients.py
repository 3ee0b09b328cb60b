"""Players who use nothing but HTTP and sockets, as a browser does."""

import asyncio
import gzip
import json
import re
import time
from contextlib import suppress
from http.client import HTTPConnection, HTTPException
from itertools import cycle
from urllib.parse import urlencode

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

CSRF = "a" * 32
NETWORK_TROUBLE = (OSError, HTTPException, WebSocketException, TimeoutError)


class CountingSocket(ClientConnection):
    """Counts bytes as they travel, before they are inflated."""

    received = 0

    def data_received(self, data):
        self.received += len(data)
        super().data_received(data)


class RefusedError(OSError):
    pass


def last(pattern, html, default=None):
    return (re.findall(pattern, html) or [default])[-1]


class Browser:
    """It keeps what a table shows, from pages and updates alike."""

    def __init__(self, port, session):
        self.port, self.connection = port, None
        self.cookie = f"pazaak_session={session}; pazaak_csrf={CSRF}"
        self.version, self.total, self.can_move, self.is_over = -1, 0, False, False

    def request(self, path, form=None, *, htmx=False):
        """Returns where it was sent on to, or else the page."""
        headers = {"Cookie": self.cookie, "X-CSRFToken": CSRF, "Accept-Encoding": "gzip"}
        headers |= {"Content-Type": "application/x-www-form-urlencoded"}
        headers |= {"HX-Request": "true"} if htmx else {}
        self.connection = self.connection or HTTPConnection("127.0.0.1", self.port, timeout=20)
        try:
            body = None if form is None else urlencode(form)
            self.connection.request("GET" if form is None else "POST", path, body, headers)
            response = self.connection.getresponse()
            data = response.read()
        except NETWORK_TROUBLE:
            self.connection = None
            raise
        self.bytes_received = len(data)
        self.comes_back_in = int(response.getheader("Refresh", 0))
        if response.status >= 400 and not self.comes_back_in:
            raise RefusedError(f"{path} answered {response.status}")
        is_packed = response.getheader("Content-Encoding") == "gzip"
        return (
            response.getheader("Location")
            or (gzip.decompress(data) if is_packed else data).decode()
        )

    def read(self, html):
        self.version = int(
            last(r'(?:data-to|name="version" form="moves" value)="(\d+)"', html, self.version)
        )
        total = last(r'id="near-total".*?<b>(.*?)</b>', html, str(self.total))
        self.total = int(total.replace("\u2212", "-"))
        if (button := last(r'<button[^>]* value="end"[^>]*>', html)) is not None:
            self.can_move = "aria-disabled" not in button
        if (result := last(r'<section id="result"([^>]*)>', html)) is not None:
            self.is_over = "hidden" not in result

    @property
    def move(self):
        return "stand" if self.total >= 17 else "end"


class SoloPlayer(Browser):
    def __init__(self, port, session, deal):
        """`deal` starts a match, or returns to the one under way, and gives its address."""
        super().__init__(port, session)
        self.deal, self.address, self.acknowledged = deal, None, []

    def step(self):
        """Make one move. Returns its seconds and its bytes."""
        while self.address is None or self.is_over:
            self.address = None
            address = self.deal(self)
            self.read(self.request(address))
            self.address = address
        move, version, address, self.address = self.move, self.version, self.address, None
        began = time.perf_counter()
        update = self.request(f"{address}move/", {"move": move, "version": version}, htmx=True)
        seconds = time.perf_counter() - began
        if f'data-from="{version}"' in update:
            self.acknowledged.append((address.split("/")[2], version + 1, move))
        self.read(update)
        self.address = address
        return seconds, self.bytes_received


class Seat(Browser):
    def __init__(self, port, session, code):
        super().__init__(port, session)
        self.path, self.page, self.socket = f"/t/{code}/", "", None
        self.updated_at, self.came_in_order, self.calm = 0, False, "yes"
        self.is_told_full = False
        self.errors, self.largest, self.changed = [], 0, asyncio.Event()

    async def stay_connected(self):
        origin = f"http://127.0.0.1:{self.port}"
        options = {"origin": origin, "additional_headers": {"Cookie": self.cookie}, "proxy": None}
        options |= {"create_connection": CountingSocket, "ping_interval": None}  # as a browser
        while True:
            try:
                while not self.page:
                    await self._load_page()
                    await asyncio.sleep(self.comes_back_in)
                async with connect(
                    f"ws://127.0.0.1:{self.port}/ws{self.path}", **options
                ) as self.socket:
                    while True:
                        async with asyncio.timeout(15):
                            message = await self.socket.recv()
                        await self._hear(message)
            except NETWORK_TROUBLE as error:
                self.errors.append(repr(error))
                await asyncio.sleep(0.3)

    async def _load_page(self):
        self.connection = None  # the server has long since closed an idle one
        page = await asyncio.to_thread(self.request, self.path)
        self.page, self.can_move, self.is_over = last(r'data-page="(.*?)"', page), False, False
        self.read(page)
        self.is_told_full |= "The site is full" in page
        self.updated_at, self.came_in_order = time.perf_counter(), False

    async def _hear(self, html):
        self.heard_at = time.perf_counter()
        self.largest, self.socket.received = max(self.largest, self.socket.received), 0
        if (remark := last(r'id="remark">(.*?)<', html)) is not None:
            self.calm = "" if remark else "yes"
        self.is_told_full |= "The site is full" in html
        if "data-error" in html:
            self.errors.append(html)
        if "data-go" in html:
            await self._load_page()
        if f'data-follows="{self.page}"' in html:
            self.page, self.version = last(r'data-match="(.*?)"', html), 0
        update = re.search(r'data-from="(\d*)" data-to="(\d+)" data-match="(.*?)"', html)
        if (
            update
            and update[3] == self.page
            and update[1] in ("", str(self.version))
            and int(update[2]) >= self.version
        ):
            self.read(html)
            self.updated_at, self.came_in_order = self.heard_at, bool(update[1])
        if "data-go" in html or "data-ping" in html:
            await self.socket.send(
                json.dumps(
                    {"beat": 1, "calm": self.calm, "page": self.page, "version": self.version}
                )
            )
        self.changed.set()

    async def until(self, condition):
        while not condition():
            self.changed.clear()
            await self.changed.wait()

    async def move_once(self, acknowledged):
        """When it is this seat's turn, unless the match ends first."""
        await self.until(lambda: self.is_over or (self.socket and self.can_move))
        move, match, version = self.move, self.page, self.version
        if not self.is_over:
            await self.socket.send(json.dumps({"move": move, "match": match, "version": version}))
            await self.until(lambda: self.version > version)
            if self.came_in_order:
                acknowledged.append((match, version + 1, move))


class Duel:
    """Two people at a table, who play one match after another."""

    def __init__(self, ports, sessions, code):
        self.seats = [
            Seat(port, session, code) for port, session in zip(ports, sessions, strict=True)
        ]
        self.tasks = [asyncio.create_task(seat.stay_connected()) for seat in self.seats]
        self.acknowledged = []

    async def ready(self):
        """Returns the seat to move and the other, once both show the same unfinished match."""
        while True:
            first, second = self.seats
            if (first.page, first.version) == (second.page, second.version):
                if first.socket and second.socket and (first.can_move or second.can_move):
                    return (first, second) if first.can_move else (second, first)
                if first.is_over and second.is_over:
                    finished = first.page
                    for seat in self.seats:
                        await seat.socket.send(json.dumps({"rematch": finished}))
                    await first.until(lambda: first.page != finished)  # noqa: B023
            await asyncio.sleep(0.01)

    async def step(self):
        """Make one move. Returns the seconds until the opponent saw it."""
        mover, other = await self.ready()
        move, match, version = mover.move, mover.page, mover.version
        began = time.perf_counter()
        await mover.socket.send(json.dumps({"move": move, "match": match, "version": version}))
        await mover.until(lambda: mover.version > version)
        if mover.came_in_order:
            self.acknowledged.append((match, version + 1, move))
        await other.until(lambda: other.version > version)
        return other.updated_at - began

    async def close(self):
        for task in self.tasks:
            task.cancel()
            with suppress(asyncio.CancelledError):
                await task


class SharedDevice(SoloPlayer):
    """Two people on one device, who pass it whenever the turn does."""

    def __init__(self, port, session):
        super().__init__(port, session, None)
        self.address = self.request("/online/one-device/", {"first_name": "A", "second_name": "B"})

    def step(self):
        self.read(self.request(f"{self.address}shared/"))
        if self.is_over:
            self.address = self.request(f"{self.address}restart/", {})
            return
        version = self.version
        self.read(self.request(f"{self.address}shared/look/", {"version": version}, htmx=True))
        sent = {"move": self.move, "version": version}
        if f'data-from="{version}"' in self.request(f"{self.address}shared/move/", sent, htmx=True):
            self.acknowledged.append((self.address.split("/")[2], version + 1, sent["move"]))


class Correspondents:
    """Pairs who challenge each other to slow matches. Only one of a pair is ever connected."""

    def __init__(self, ports, pairs):
        """A pair is two members with their sessions. The pairs take turns, for the rate limit."""
        self.ports, self.pairs, self.acknowledged = ports, cycle(pairs), []
        self.pair = next(self.pairs)

    async def step(self):
        for port, (_member, session) in zip(self.ports, self.pair, strict=True):
            if code := await asyncio.to_thread(self._table_awaiting, Browser(port, session)):
                return await self._move(Seat(port, session, code))
        await asyncio.to_thread(self._challenge)

    def _table_awaiting(self, browser):
        match = browser.request("/online/slow/next/")
        return last(r"^/t/(\w+)/$", browser.request(match)) if match.startswith("/match/") else None

    def _challenge(self):
        (_first, sender), (second, receiver) = self.pair = next(self.pairs)
        address = f"/players/{second.username}/challenge/"
        offer = Browser(self.ports[0], sender).request(address, {"clock": 86_400})
        if offer.startswith("/challenges/"):
            Browser(self.ports[1], receiver).request(f"{offer}accept/", {})

    async def _move(self, seat):
        connected = asyncio.create_task(seat.stay_connected())
        try:
            await seat.move_once(self.acknowledged)
        finally:
            connected.cancel()
