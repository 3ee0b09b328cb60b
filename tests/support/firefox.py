"""The system's own Firefox, which Playwright cannot drive, over WebDriver BiDi."""

import json
import shutil
import subprocess
import tempfile
import time
from itertools import count
from pathlib import Path

from websockets.sync.client import connect

from tests.support.services import free_port, is_listening, wait_until

# A closed port on loopback takes whatever Firefox fetches for itself. Loopback is never proxied.
PREFERENCES = {"network.proxy.type": 1, "network.proxy.socks": "127.0.0.1"}


def installed():
    return shutil.which("firefox-esr") or shutil.which("firefox")


class Firefox:
    def __enter__(self):
        self.profile, port, self.numbers = tempfile.TemporaryDirectory(), free_port(), count()
        preferences = PREFERENCES | {"network.proxy.socks_port": free_port()}
        lines = (f'user_pref("{name}", {json.dumps(it)});' for name, it in preferences.items())
        Path(self.profile.name, "user.js").write_text("\n".join(lines))
        options = ["--headless", "--profile", self.profile.name, f"--remote-debugging-port={port}"]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        self.process = subprocess.Popen([installed(), *options], **quiet)
        wait_until(lambda: is_listening(port), "Firefox")
        self.socket = connect(f"ws://127.0.0.1:{port}/session", proxy=None).__enter__()
        self.call("session.new", capabilities={})
        return self

    def call(self, method, **parameters):
        number = next(self.numbers)
        self.socket.send(json.dumps({"id": number, "method": method, "params": parameters}))
        while (answer := json.loads(self.socket.recv(timeout=60))).get("id") != number:
            pass
        if answer["type"] == "error":
            raise RuntimeError(answer["message"])
        return answer["result"]

    def __exit__(self, *exception):
        self.socket.close()
        self.process.terminate()
        self.process.wait()
        self.profile.cleanup()


class Window:
    """A window with cookies of its own."""

    def __init__(self, firefox):
        self.call = firefox.call
        own = self.call("browser.createUserContext")["userContext"]
        self.id = self.call("browsingContext.create", type="window", userContext=own)["context"]

    def open(self, address):
        self.call("browsingContext.navigate", context=self.id, url=address, wait="complete")

    def value(self, script):
        """None while the page is changing, or if the script fails."""
        target = {"context": self.id}
        try:
            answer = self.call(
                "script.evaluate", expression=script, target=target, awaitPromise=False
            )
        except RuntimeError:
            return None
        return answer.get("result", {}).get("value")

    def until(self, script, seconds=30):
        end = time.monotonic() + seconds
        while not (found := self.value(script)):
            assert time.monotonic() < end, f"This never held: {script}"
            time.sleep(0.05)
        return found

    def press(self, keys):
        strokes = [{"type": way, "value": key} for key in keys for way in ("keyDown", "keyUp")]
        actions = [{"type": "key", "id": "keyboard", "actions": strokes}]
        self.call("input.performActions", context=self.id, actions=actions)
