import json
import ssl
import subprocess
from contextlib import ExitStack
from datetime import timedelta
from http.client import HTTPSConnection
from urllib.request import urlopen

import pytest
from django.conf import settings
from django.db import OperationalError, connection
from django.test import Client
from django.utils import timezone
from limits import parse
from websockets.sync.client import connect

from accounts import rate_limits
from accounts.models import Player
from campaign.journey import actions
from game.live import actions as tables
from game.live.models import RankedResult, Standing
from game.models import Match
from pazaak_site.pruning import prune
from tests.load.clients import Browser, SoloPlayer
from tests.support.factories import fresh, make_match, make_member, post_move
from tests.support.live import Socket, run_out_the_clock, seated_table, signed_in
from tests.support.positions import deal
from tests.support.server import PAZAAK, ROOT, Server, clean_environment, pazaak
from tests.support.services import (
    Services,
    free_port,
    is_listening,
    make_certificate,
    program,
    wait_until,
)


def test_the_hosted_settings_pass_the_deployment_check(tmp_path):
    hosted = {"PAZAAK_DATA_DIR": str(tmp_path), "PAZAAK_SITE_URL": "https://pazaak.example.org"}
    done = pazaak("check", "--deploy", "--fail-level", "WARNING", **hosted)
    assert done.returncode == 0, done.stderr


def test_a_database_or_redis_that_does_not_answer_stops_the_start(tmp_path):
    nobody = f"127.0.0.1:{free_port()}"
    for name, url in {
        "REDIS_URL": f"redis://{nobody}",
        "DATABASE_URL": f"postgres://{nobody}/x",
    }.items():
        done = pazaak("serve", "--port", "0", PAZAAK_DATA_DIR=str(tmp_path), **{name: url})
        assert done.returncode == 1
        assert name in done.stderr.decode()
        assert b"Traceback" not in done.stderr


@pytest.mark.skipif(not program("nginx"), reason="needs nginx")
def test_the_documented_nginx_carries_pages_and_sockets_over_tls(transactional_db, tmp_path):
    port, (certificate, _) = free_port(), make_certificate(tmp_path)
    site, tls = f"localhost:{port}", ssl.create_default_context(cafile=certificate)
    with ExitStack() as running:
        server = running.enter_context(Server.on_test_database(PAZAAK_SITE_URL=f"https://{site}"))
        config = (ROOT / "docs/hosting/nginx.conf").read_text()
        for documented, ours in {
            "listen 443": f"listen 127.0.0.1:{port}",
            "listen 80": f"listen 127.0.0.1:{free_port()}",
            ":8001": f":{server.port}",
            ":8002": f":{server.port}",
            "/etc/ssl/pazaak": str(tmp_path),
        }.items():
            config = config.replace(documented, ours)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        scratch = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        whole = "daemon off; master_process off; pid pid; events {} "
        whole += f"http {{ access_log off; {scratch} {config} }}"
        (tmp_path / "nginx.conf").write_text(whole)
        nginx = subprocess.Popen(
            [program("nginx"), "-p", tmp_path, "-c", "nginx.conf", "-e", "log"]
        )
        running.callback(nginx.wait)
        running.callback(nginx.kill)
        wait_until(lambda: is_listening(port), "nginx")

        browser = HTTPSConnection(site, context=tls)
        csrf = {"Cookie": f"pazaak_csrf={'a' * 32}", "X-CSRFToken": "a" * 32}
        browser.request("POST", "/online/friend/", headers=csrf | {"Origin": f"https://{site}"})
        response = browser.getresponse()
        response.read()
        cookie = next(c for c in response.headers.get_all("Set-Cookie") if "pazaak_session" in c)
        assert "Secure" in cookie
        assert "max-age=31536000" in response.getheader("Strict-Transport-Security")
        table, session = response.getheader("Location"), {"Cookie": cookie.split(";")[0]}
        browser.request("GET", table, headers=session)
        assert f'value="https://{site}{table}"' in browser.getresponse().read().decode()
        options = {"origin": f"https://{site}", "additional_headers": session, "proxy": None}
        with connect(f"wss://{site}/ws{table}", ssl=tls, **options) as socket:
            socket.send(json.dumps({"beat": 1, "page": "room-0-True"}))
            assert "At the table" in socket.recv(10) + socket.recv(10)
        server.kill()
        browser.request("GET", "/")
        assert b"The site is restarting" in browser.getresponse().read()


@pytest.mark.skipif(not settings.REDIS_URL, reason="needs Redis: run `make test-servers`")
def test_players_on_different_processes_meet_play_time_out_and_are_paid(transactional_db):
    players = make_member("revan"), make_member("malak")
    table = tables.open_table(players[0], "private")
    tables.join(table, players[1])
    with Server.on_test_database() as one, Server.on_test_database() as two:
        sockets = [Socket(s, table, signed_in(p)) for s, p in zip((one, two), players, strict=True)]
        for socket in sockets:
            socket.send(beat=1)
            socket.until("data-go")
        seat = Match.objects.get().game.state.turn
        sockets[seat].move("end")
        sockets[1 - seat].until('data-to="1"')
        Match.objects.update(misses=[2, 2])
        run_out_the_clock(table)
        for socket in sockets:
            assert "ran out of time" in socket.until('data-to="2"')
            socket.connection.close()
    assert RankedResult.objects.get().winner == players[seat]
    assert Standing.objects.values_list("wins", "losses").get(player=players[1 - seat]) == (0, 1)


@pytest.mark.skipif(not settings.REDIS_URL, reason="needs Redis: run `make test-servers`")
def test_players_can_connect_and_move_while_redis_is_down(transactional_db):
    players = make_member("revan"), make_member("malak")
    with Services() as own, Server.on_test_database(REDIS_URL=own.environment["REDIS_URL"]) as site:
        own.stop_redis()
        table = seated_table(*players, deal("1", "1", hand="+1", their_hand="+1", draws="2 2 3"))
        first, second = (Socket(site, table, signed_in(player)) for player in players)
        first.move("end")
        assert 'data-to="1"' in second.beat(version=0)
        own.start_redis()
        for _ in range(2):
            first.beat()
            first.until("data-ping")
        second.move("end")
        first.until('data-from="1" data-to="2"')
        for socket in (first, second):
            socket.connection.close()
        assert "Traceback" not in site.log


def test_a_backup_of_a_running_site_restores(folder, tmp_path):
    live, restored = folder, tmp_path / "restored"
    with Server(PAZAAK, clean_environment(PAZAAK_DATA_DIR=str(live))) as server:
        script = "from tests.load.site import new_member; print(new_member()[1])"
        session = (
            pazaak("shell", "-v0", "-c", script, PAZAAK_DATA_DIR=str(live)).stdout.decode().strip()
        )
        player = SoloPlayer(
            server.port, session, lambda b: b.request("/campaign/play/", {"stake": 30})
        )
        player.step()
        table = player.request(player.address, htmx=True)
        assert pazaak("backup", tmp_path / "copy", PAZAAK_DATA_DIR=str(live)).returncode == 0
        assert b"exists" in pazaak("backup", tmp_path / "copy", PAZAAK_DATA_DIR=str(live)).stderr
        player.step()
    restored.mkdir()
    (tmp_path / "copy").rename(restored / "pazaak.sqlite3")
    (live / "secret-key").rename(restored / "secret-key")
    with Server(PAZAAK, clean_environment(PAZAAK_DATA_DIR=str(restored))) as server:
        returning = Browser(server.port, session)
        assert returning.request(player.address, htmx=True) == table
        assert 'id="credits">170<' in returning.request("/campaign/")
        assert json.load(urlopen(f"{server.url}/health/")) == {"status": "ok"}


def test_every_page_has_a_strict_content_security_policy(client, db):
    policy = client.get("/").headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy


def test_a_database_outage_is_explained(client, member):
    def fail(*arguments):
        raise OperationalError("The server has gone away.")

    with connection.execute_wrapper(fail):
        assert client.get("/health/").json()["failing"] == "database"
        assert client.get("/nowhere/").status_code == 404
        page = client.get("/campaign/")
    assert page.status_code == 503
    assert "Nothing is lost" in page.text


def test_new_guests_are_limited_by_the_address_that_the_proxy_saw(db, settings, monkeypatch):
    monkeypatch.setitem(rate_limits.LIMITS, "new guests", parse("2/hour"))
    settings.PROXY_COUNT = 1
    claims = ["a, 192.0.2.1", "b, 192.0.2.1", "c, 192.0.2.1", "c, 192.0.2.2"]
    statuses = [Client().post("/play/", headers={"X-Forwarded-For": c}).status_code for c in claims]
    assert statuses == [302, 302, 429, 302]


def test_new_tables_and_moves_are_limited(client, member, monkeypatch):
    match = make_match(member, deal("1", "1", draws="1 1 2 2"))
    for limit in ("new tables", "moves"):
        monkeypatch.setitem(rate_limits.LIMITS, limit, parse("1/hour"))
    assert [client.post(p).status_code for p in ("/online/friend/", "/play/")] == [302, 429]
    post_move(client, match, "end")
    assert "Too many moves" in post_move(client, match, "end").text
    assert fresh(match).version == 1


def test_guessing_a_password_is_cut_off(client, db):
    make_member("revan")
    pages = [client.post("/accounts/login/", {"login": "revan", "password": "x"}) for _ in range(7)]
    assert ["Too many failed" in page.text for page in (pages[0], pages[-1])] == [False, True]


def test_only_idle_guests_with_nothing_to_lose_are_pruned(content):
    def player(name, days, is_guest=True):
        return make_member(name, is_guest=is_guest, last_seen=timezone.now() - timedelta(days))

    make_match(player("idle", 31), deal("5"))
    player("recent", 29)
    player("member", 900, is_guest=False)
    actions.start_match(player("campaigner", 360), 10)
    actions.start_match(player("unreachable", 500), 10)
    assert prune() == 2
    assert set(Player.objects.values_list("username", flat=True)) == {
        "recent",
        "member",
        "campaigner",
    }
