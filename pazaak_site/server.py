"""Daphne, with a limit on what it reads, compressed sockets, and a stop that finishes its work."""

import asyncio
import io
import os
import threading
import time
from typing import Any

from autobahn.websocket.compress import PerMessageDeflateOffer, PerMessageDeflateOfferAccept
from daphne.http_protocol import WebRequest
from daphne.server import Server, twisted_loop
from daphne.ws_protocol import WebSocketProtocol
from django.http import HttpRequest, parse_cookie
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.translation import gettext as _
from twisted.internet.defer import Deferred

from game.jobs import runner
from game.storage import threads
from pazaak_site import asgi
from pazaak_site.middleware import MAX_REQUEST_BYTES, TOO_LARGE

FINISH_SECONDS, EXIT_SECONDS = 7, 9
# A browser shows an answer only once it has sent everything, so the rest is thrown away meanwhile.
DISCARD_SECONDS = 10
WINDOW_BITS, CLIENT_WINDOW_BITS = 12, 9
# Most updates are shorter, and compressing them all costs a twelfth of a full server's time.
COMPRESS_FROM_BYTES = 6000


class LimitedRequest(WebRequest):
    """Twisted would keep a body of any size, and parse it on the event loop. Django parses it."""

    is_refused = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs, parsePOSTFormSubmission=False)

    def gotLength(self, length: int | None) -> None:
        self.content = io.BytesIO()
        if length and length > MAX_REQUEST_BYTES:
            self.requestHeaders.removeHeader(b"Expect")
            self._refuse()

    def handleContentChunk(self, data: bytes) -> None:
        if (
            not self.is_refused
            and self.content.write(data)
            and self.content.tell() > MAX_REQUEST_BYTES
        ):
            self._refuse()

    def requestReceived(self, command: bytes, path: bytes, version: bytes) -> None:
        if self.is_refused:
            self.transport.loseConnection()
        else:
            super().requestReceived(command, path, version)

    def _header(self, name: bytes) -> str:
        return str((self.getHeader(name) or b"").decode("latin-1"))

    def _language(self) -> str:
        asking = HttpRequest()
        asking.META["HTTP_ACCEPT_LANGUAGE"] = self._header(b"Accept-Language")
        asking.COOKIES = parse_cookie(self._header(b"Cookie"))
        return translation.get_language_from_request(asking)

    def _refuse(self) -> None:
        self.is_refused, self.content = True, io.BytesIO()
        with translation.override(self._language()):
            page = render_to_string("refused.html", {"reason": _(TOO_LARGE)}).encode()
        head = "HTTP/1.1 413 Content Too Large\r\nContent-Type: text/html; charset=utf-8\r\n"
        self.transport.write(
            f"{head}Content-Length: {len(page)}\r\nConnection: close\r\n\r\n".encode()
        )
        self.transport.write(page)
        asyncio.get_event_loop().call_later(DISCARD_SECONDS, self.transport.abortConnection)


def accept_compression(offers: list[object]) -> PerMessageDeflateOfferAccept | None:
    """Each message is compressed by itself, in a small window, so that a socket stays cheap."""
    for offer in offers:
        if isinstance(offer, PerMessageDeflateOffer):
            return PerMessageDeflateOfferAccept(
                offer,
                request_max_window_bits=CLIENT_WINDOW_BITS if offer.accept_max_window_bits else 0,
                no_context_takeover=True,
                window_bits=min(offer.request_max_window_bits or WINDOW_BITS, WINDOW_BITS),
                mem_level=4,
            )
    return None


class SparingSocket(WebSocketProtocol):
    def sendMessage(self, payload: bytes, isBinary: bool = False) -> None:
        super().sendMessage(payload, isBinary, doNotCompress=len(payload) < COMPRESS_FROM_BYTES)


class SiteServer(Server):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(asgi.application, *args, **kwargs)
        self.ports: list[Any] = []

    def listen_success(self, port: Any) -> None:
        super().listen_success(port)
        self.ports.append(port)
        if len(self.ports) == 1:
            self.ws_factory.protocol = SparingSocket
            self.ws_factory.setProtocolOptions(perMessageCompressionAccept=accept_compression)
            build = self.http_factory.buildProtocol

            def build_limited(address: Any) -> Any:
                protocol = build(address)
                protocol.requestFactory = LimitedRequest
                return protocol

            self.http_factory.buildProtocol = build_limited

    def run(self) -> None:
        twisted_loop.call_soon(asgi.start_chores)
        super().run()

    def kill_all_applications(self) -> Deferred[None]:
        """Daphne calls this on SIGTERM and Ctrl+C. Its own version can wait for ever."""
        last_resort = threading.Timer(EXIT_SECONDS, os._exit, [0])  # a thread may hang
        last_resort.daemon = True
        last_resort.start()
        return Deferred.fromFuture(asyncio.ensure_future(self._finish()))

    async def _finish(self) -> None:
        end = time.monotonic() + FINISH_SECONDS
        for port in self.ports:
            port.stopListening()
        runner.stop()
        while self._applications(of_requests=True) and time.monotonic() < end:
            await asyncio.sleep(0.05)
        await threads.finish(max(end - time.monotonic(), 0.5))
        await asyncio.sleep(0.1)  # for the last answers to leave
        # Sockets are then simply dropped, which browsers take as the sign to reconnect.
        left = [*asgi.chores, *self._applications(of_requests=False)]
        for task in left:
            task.cancel()
        await asyncio.wait(left, timeout=0.5)

    def _applications(self, *, of_requests: bool) -> list[asyncio.Future[None]]:
        return [
            task
            for protocol, details in self.connections.items()
            if (task := details.get("application_instance")) and not task.done()
            if isinstance(protocol, WebRequest) or not of_requests
        ]
