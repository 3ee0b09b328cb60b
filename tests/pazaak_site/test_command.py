import socket
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest
from django.core.management import call_command

from tests.support.server import PAZAAK, Server, clean_environment, pazaak


def test_serve_needs_no_setting_and_keeps_its_secret(tmp_path):
    with Server(PAZAAK, clean_environment(PAZAAK_DATA_DIR=str(tmp_path))) as server:
        assert "createsuperuser" in server.banner
        assert b"Garouk" in urlopen(f"{server.url}/campaign/").read()
        with pytest.raises(HTTPError) as missing:
            urlopen(f"{server.url}/nowhere/")
        assert b"No such table" in missing.value.read()
    key = (tmp_path / "secret-key").read_text()
    shown = pazaak("diffsettings", PAZAAK_DATA_DIR=str(tmp_path)).stdout.decode()
    assert key in shown
    assert (tmp_path / "secret-key").stat().st_mode & 0o077 == 0


def test_a_port_in_use_is_explained(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = pazaak("serve", "--port", taken.getsockname()[1], PAZAAK_DATA_DIR=str(tmp_path))
    assert done.returncode == 1
    assert b"already in use. Choose another with --port" in done.stderr


@pytest.mark.parametrize(
    "setting",
    [
        "DATABASE_URL",
        "REDIS_URL",
        "EMAIL_URL",
        "PAZAAK_DEBUG",
        "PAZAAK_SITE_URL",
        "PAZAAK_SECRET_KEY",
        "PAZAAK_PROXY_COUNT",
        "PAZAAK_LOG_LEVEL",
    ],
)
def test_a_wrong_setting_stops_the_start_by_name(tmp_path, setting):
    done = pazaak("serve", PAZAAK_DATA_DIR=str(tmp_path), **{setting: "nonsense"})
    assert done.returncode == 1
    assert done.stderr.decode().startswith(f"pazaak: {setting}")


@pytest.mark.parametrize(
    ("setting", "value"),
    [
        ("EMAIL_URL", "smtp+tls://user:password@:587"),
        ("PAZAAK_FROM_EMAIL", "Pazaak, the cantina <a@example.org>"),
        ("PAZAAK_SITE_URL", "https://example.org#top"),
        ("PAZAAK_DATA_DIR", "~nobody-at-all/pazaak"),
        ("REDIS_URL", "redis://127.0.0.1/0?socket_timeout=x"),
    ],
)
def test_so_does_one_that_is_nearly_right(tmp_path, setting, value):
    done = pazaak("check", **{"PAZAAK_DATA_DIR": str(tmp_path), setting: value})
    assert done.stderr.decode().startswith(f"pazaak: {setting}")


def test_an_emptied_secret_key_stops_the_start(tmp_path):
    (tmp_path / "secret-key").touch()
    assert b"secret-key is empty" in pazaak("check", PAZAAK_DATA_DIR=str(tmp_path)).stderr


def test_no_migration_is_missing(db):
    call_command("makemigrations", "--check", "--dry-run")
