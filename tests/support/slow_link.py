"""A proxy on loopback that delays everything, each way."""

import socket
import time
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread


def _start(work, *arguments):
    Thread(target=work, args=arguments, daemon=True).start()


class SlowLink:
    def __init__(self, port, seconds=0.5):
        self.target, self.seconds = ("127.0.0.1", port), seconds
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self.listener.getsockname()[1]}"
        self.sent, self.sockets = [], [self.listener]

    def posts_to(self, path):
        return sum(data.startswith(f"POST {path} ".encode()) for data in self.sent)

    def _accept(self):
        with suppress(OSError):
            while True:
                near, far = self.listener.accept()[0], socket.create_connection(self.target)
                self.sockets += [near, far]
                for source, sink, log in ((near, far, self.sent), (far, near, [])):
                    on_the_way = SimpleQueue()
                    _start(self._take, source, on_the_way, log)
                    _start(self._deliver, sink, on_the_way)

    def _take(self, source, on_the_way, log):
        with suppress(OSError):
            while data := source.recv(65_536):
                log.append(data)
                on_the_way.put((time.monotonic() + self.seconds, data))
        on_the_way.put((time.monotonic() + self.seconds, b""))

    def _deliver(self, sink, on_the_way):
        with suppress(OSError):
            while True:
                due, data = on_the_way.get()
                time.sleep(max(due - time.monotonic(), 0))
                if not data:
                    return sink.shutdown(socket.SHUT_RDWR)
                sink.sendall(data)

    def __enter__(self):
        _start(self._accept)
        return self

    def __exit__(self, *exception):
        for each in self.sockets:
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)
            each.close()
