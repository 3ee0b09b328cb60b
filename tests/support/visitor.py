"""A browser without scripts, for a real server."""

import time
from http.cookiejar import CookieJar
from types import SimpleNamespace
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener


class Visitor:
    def __init__(self, server):
        self.server, self.cookies = server, CookieJar()
        self.opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(self.cookies))

    def get(self, path, body=None):
        try:
            response = self.opener.open(f"{self.server.url}{path}", body, timeout=30)
        except HTTPError as refusal:
            response = refusal
        with response:
            where = response.url.removeprefix(self.server.url)
            return SimpleNamespace(
                status=response.status, path=where, text=response.read().decode()
            )

    def post(self, path, **form):
        if not (token := self._token()):
            self.get("/accounts/login/")
            token = self._token()
        return self.get(path, urlencode(form | {"csrfmiddlewaretoken": token}).encode())

    def _token(self):
        return next((each.value for each in self.cookies if each.name == "pazaak_csrf"), "")

    def until(self, path, text):
        for _ in range(300):
            if text in (page := self.get(path)).text:
                return page
            time.sleep(0.1)
        raise TimeoutError(f"{path} never said {text!r}: {page.text}")
