"""Mail through a real server, to a local mail server that asks for TLS and a password."""

import re
import socket
import ssl
from contextlib import contextmanager
from email import message_from_bytes, policy
from queue import Queue
from types import SimpleNamespace

import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from allauth.account.models import EmailAddress

from game.jobs.models import Job
from tests.support.factories import PASSWORD, make_member
from tests.support.server import Server
from tests.support.services import free_port, make_certificate, wait_until
from tests.support.visitor import Visitor

pytestmark = pytest.mark.filterwarnings("ignore:Session.login_data", "ignore:Requiring AUTH")
ADDRESS, RESET = "carth@example.org", "/accounts/password/reset/"


@contextmanager
def mail_server(folder, scheme, port=None):
    certificate, key = make_certificate(folder)
    tls, inbox, port = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), Queue(), port or free_port()
    tls.load_cert_chain(certificate, key)

    async def take(server, session, envelope):
        inbox.put(message_from_bytes(envelope.content, policy=policy.default))
        return "250 OK"

    def check(server, session, envelope, mechanism, given):
        return AuthResult(success=tuple(given) == (b"site", b"p@ss"), handled=False)

    options = {"ssl_context": tls, "auth_require_tls": False}
    if scheme == "smtp+tls":
        options = {"tls_context": tls, "require_starttls": True}
    handler = SimpleNamespace(handle_DATA=take)
    listener = Controller(
        handler, "127.0.0.1", port, authenticator=check, auth_required=True, **options
    )
    listener.start()
    url = f"{scheme}://site:p%40ss@localhost:{port}"
    try:
        yield inbox, {"EMAIL_URL": url, "SSL_CERT_FILE": str(certificate)}
    finally:
        listener.stop()


@pytest.fixture
def carth(transactional_db):
    player = make_member("carth", email=ADDRESS)
    EmailAddress.objects.create(user=player, email=ADDRESS, verified=True, primary=True)
    return player


def sign_in(visitor, password):
    return visitor.post("/accounts/login/", login="carth", password=password)


def test_a_reset_over_smtps_lifts_the_lockout(carth, tmp_path):
    with (
        mail_server(tmp_path, "smtps") as (inbox, settings),
        Server.on_test_database(**settings) as site,
    ):
        visitor = Visitor(site)
        assert "Too many failed" in [sign_in(visitor, f"guess{n}") for n in range(7)][-1].text
        visitor.until(visitor.post(RESET, email=ADDRESS).path, "We have sent you an email")
        link = re.search(r"/accounts/password/reset/key/\S+", inbox.get(timeout=30).get_content())[
            0
        ]
        visitor.post(visitor.get(link).path, password1="another-one-9", password2="another-one-9")
        assert sign_in(visitor, "another-one-9").path == "/"
        assert "reset/key" not in str(list(Job.objects.values()))


def test_an_address_changes_only_with_the_password_and_is_not_revealed(carth, tmp_path):
    with (
        mail_server(tmp_path, "smtp+tls") as (inbox, settings),
        Server.on_test_database(**settings) as site,
    ):
        visitor, change = Visitor(site), {"email": "thief@example.org", "action_add": ""}
        sign_in(visitor, PASSWORD)
        assert "not your password" in visitor.post("/accounts/email/", password="x", **change).text
        assert EmailAddress.objects.count() == 1
        visitor.post("/accounts/email/", password=PASSWORD, **change)
        mail = {each["To"]: each.get_content() for each in (inbox.get(timeout=30) for _ in "12")}
        assert "thief@example.org" in mail[ADDRESS]
        pages = [
            Visitor(site).post("/accounts/signup/", username=name, email=email, password1=PASSWORD)
            for name, email in (("bastila", ADDRESS), ("juhani", "juhani@example.org"))
        ]
        assert [(page.status, page.path) for page in pages] == [(200, "/")] * 2


def test_a_silent_mail_server_holds_up_nobody_and_the_mail_outlives_a_restart(carth, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        port = silent.getsockname()[1]
        with Server.on_test_database(EMAIL_URL=f"smtp://127.0.0.1:{port}") as site:
            visitor = Visitor(site)
            waiting = visitor.post(RESET, email=ADDRESS)
            assert "Sending your mail" in waiting.text
            visitor.until(waiting.path, "Working on it")
            assert visitor.post("/play/").path.startswith("/match/")
            assert site.stop() == 0
            wait_until(lambda: Job.objects.get().status == "waiting", "The job's return")
    with (
        mail_server(tmp_path, "smtps") as (inbox, settings),
        Server.on_test_database(**settings) as visitor.server,
    ):
        visitor.until(waiting.path, "We have sent you an email")
        assert inbox.get(timeout=30)["To"] == ADDRESS
