"""A real server that is stopped, flooded, damaged, or left waiting by what it depends on."""

import shutil
import signal
import socket
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest
from django.conf import settings
from django.db import OperationalError, connection

from tests.support.factories import make_member
from tests.support.live import Socket, seated_table, signed_in
from tests.support.positions import deal
from tests.support.server import PAZAAK, Server, clean_environment, pazaak
from tests.support.services import Services, is_listening, wait_until
from tests.support.visitor import Visitor

needs_servers = pytest.mark.skipif(not settings.REDIS_URL, reason="run `make test-servers`")
LOW_CARDS = deal("1", "1", hand="+1", their_hand="+1", draws="2 2 3 3")


def server_on(folder, command=PAZAAK):
    return Server(command, clean_environment(PAZAAK_DATA_DIR=str(folder)))


def refusal(folder, *command):
    done = pazaak(*command or ("serve", "--port", "0"), PAZAAK_DATA_DIR=str(folder))
    assert (done.returncode, b"Traceback" in done.stderr) == (1, False), done.stderr
    return done.stderr.decode()


def sit(server):
    players = make_member("revan"), make_member("malak")
    table = seated_table(*players, LOW_CARDS)
    return [Socket(server, table, signed_in(player)) for player in players]


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
def test_a_stop_is_quiet_with_people_playing_and_a_worker_running(transactional_db, number):
    # Tests that were started in the background ignore Ctrl+C, and the server would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with Server.on_test_database(PAZAAK_LOG_LEVEL="WARNING") as server:
        first, second = sit(server)
        first.move("end")
        guest = Visitor(server)
        guest.post("/play/")
        assert guest.get("/profile/form/").status == 200
        assert (server.stop(number), server.log) == (0, "")
        for each in (first, second):
            each.connection.close()


def test_a_request_in_flight_is_finished_before_the_stop(folder):
    with server_on(folder) as server, closing(sqlite3.connect(folder / "pazaak.sqlite3")) as other:
        other.execute("BEGIN IMMEDIATE")
        with socket.create_connection(("127.0.0.1", server.port), 20) as line:
            line.sendall(b"GET /health/ HTTP/1.1\r\nHost: localhost\r\n\r\n")
            assert Visitor(server).get("/static/js/pacing.js").status == 200
            server.process.terminate()
            wait_until(lambda: not is_listening(server.port), "The stop")
            other.rollback()
            assert line.recv(100).startswith(b"HTTP/1.1 200")
        assert server.process.wait(30) == 0


def test_a_running_site_refuses_floods_and_a_twin_and_its_health_is_a_write(folder):
    with server_on(folder) as server:
        head = b"POST /review/ HTTP/1.1\r\nHost: localhost\r\n"
        head += b"Accept-Language: de,\xff\r\nCookie: pazaak_language=pl\r\n"
        endless = (
            b"Transfer-Encoding: chunked\r\n\r\n" + (b"fffff\r\n" + b"\n" * 0xFFFFF + b"\r\n") * 7
        )
        for rest in (b"Content-Length: 100000000\r\n\r\n", endless):
            with socket.create_connection(("127.0.0.1", server.port), 20) as line:
                line.sendall(head + rest)
                answer = line.makefile("rb").read(300)
                assert (answer[:12], b'<html lang="pl"' in answer) == (b"HTTP/1.1 413", True)
        assert "another `pazaak serve` is already running" in refusal(folder)
        with closing(sqlite3.connect(folder / "pazaak.sqlite3")) as other:
            other.execute("BEGIN IMMEDIATE")
            assert Visitor(server).get("/health/").status == 503
        assert Visitor(server).get("/health/").status == 200
        with socket.create_connection(("127.0.0.1", server.port), 20) as line:
            line.sendall(b"GET / HTTP/1.1\r\nHost: tunnel.example\r\n\r\n")
            assert line.recv(100).startswith(b"HTTP/1.1 400")
        assert ("PAZAAK_SITE_URL" in server.log, "ALLOWED_HOSTS" in server.log) == (True, False)
        assert (folder / "pazaak.sqlite3").stat().st_mode & 0o007 == 0


def test_a_damaged_database_is_neither_backed_up_nor_served(folder, tmp_path):
    database = folder / "pazaak.sqlite3"
    with closing(sqlite3.connect(database)) as opened:
        (page,) = opened.execute(
            "SELECT rootpage FROM sqlite_master WHERE name = 'campaign_quest'"
        ).fetchone()
    with database.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))
    assert f"{database} is damaged" in refusal(folder, "backup", tmp_path / "copy")
    assert not (tmp_path / "copy").exists()
    assert f"{database} is damaged" in refusal(folder)
    database.write_bytes(b"")
    assert "0 bytes" in refusal(folder)
    assert database.read_bytes() == b""


def test_a_guest_outlives_the_secret_key_and_few_open_files_are_named(folder):
    with server_on(folder) as server:
        guest = Visitor(server)
        match = guest.post("/play/").path
    (folder / "secret-key").unlink()
    few_files = ["sh", "-c", 'ulimit -n 256; exec "$@"', "sh", *PAZAAK]
    with server_on(folder, few_files) as guest.server:
        assert guest.post("/play/").path == match
        assert "secret-key was missing" in guest.server.log
        assert "Only 256 files may be open" in guest.server.log


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_a_low_limit_on_open_files_is_raised_where_it_may_be(folder):
    with server_on(folder, ["sh", "-c", 'ulimit -Sn 256; exec "$@"', "sh", *PAZAAK]) as server:
        limits = Path(f"/proc/{server.process.pid}/limits").read_text()
        assert int(limits.partition("open files")[2].split()[0]) > 256


def test_a_full_disk_is_an_outage_and_not_the_players_fault(client, member, monkeypatch):
    def refuse_writes(execute, sql, *arguments):
        if sql.startswith(("INSERT", "UPDATE")):
            raise OperationalError("database or disk is full")
        return execute(sql, *arguments)

    with connection.execute_wrapper(refuse_writes):
        assert client.post("/play/").status_code == 503
    if connection.vendor == "sqlite":
        monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=4096))
        assert client.get("/health/").json() == {"status": "down", "failing": "disk"}


@needs_servers
def test_play_goes_on_while_redis_hangs(transactional_db):
    with Services() as own, Server.on_test_database(REDIS_URL=own.environment["REDIS_URL"]) as site:
        first, second = sit(site)
        own.redis.send_signal(signal.SIGSTOP)
        first.move("end")
        second.until('data-from="0" data-to="1"')
        second.move("end")
        assert Visitor(site).post("/play/").path.startswith("/match/")
        assert "degraded" in Visitor(site).get("/health/").text
        for each in (first, second):
            assert "lost the connection" not in each.beat()
            each.connection.close()


@needs_servers
def test_a_database_that_hangs_is_refused_for_and_then_returned_to(transactional_db, tmp_path):
    with Services() as own:
        environment = clean_environment(PAZAAK_DATA_DIR=str(tmp_path), **own.environment)
        with Server(PAZAAK, environment) as server:
            guest = Visitor(server)
            match = guest.post("/play/").path
            own.signal_postgres(signal.SIGSTOP)
            assert [guest.get(path).status for path in (match, match, "/health/")] == [503] * 3
            own.signal_postgres(signal.SIGCONT)
            guest.until("/health/", "ok")
            assert guest.get(match).status == 200
