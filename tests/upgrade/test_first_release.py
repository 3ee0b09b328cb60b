"""A site that the first release made opens whole. `make_site.py` says what is in it."""

import gzip
import json
import os
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path
from types import SimpleNamespace
from uuid import uuid4

import psycopg
import pytest

from campaign.content.packs import export_pack, import_pack
from campaign.quests.models import Quest
from campaign.quests.solutions import unsolved
from tests.load.clients import Browser
from tests.support.server import PAZAAK, Server, clean_environment, pazaak
from tests.support.services import wait_until
from tests.upgrade.make_site import SECRET_KEY

KEPT = Path(__file__).with_name("first_release")
VENDOR = "postgresql" if os.environ.get("DATABASE_URL") else "sqlite"
FACTS = SimpleNamespace(**json.loads((KEPT / f"{VENDOR}.json").read_text()))
RECORDS = KEPT / "records.jsonl"
TABLES = {
    "sqlite": "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'",
    "postgresql": "SELECT tablename FROM pg_tables WHERE schemaname = 'public'",
}
AUTHORED = ("the-brink", "twice")
SHIPPED_COLUMNS = {
    "campaign_medal": ("solution", "title", "conditions"),
    "campaign_quest": ("opponent_hand_open",),
    "campaign_opponent": ("skill", "portrait", "greeting"),
    "campaign_shopcard": ("price", "level"),
    "campaign_shippeditem": ("source", "loaded"),
}

# The mark also has these tests run on PostgreSQL in CI.
pytestmark = pytest.mark.django_db


@contextmanager
def restored(folder):
    """The kept database: the settings that name it, and a connection to it."""
    script = gzip.decompress((KEPT / f"{VENDOR}.sql.gz").read_bytes()).decode()
    if VENDOR == "sqlite":
        with closing(sqlite3.connect(folder / "pazaak.sqlite3", isolation_level=None)) as database:
            database.executescript(script)
            yield {}, database
        return
    server, name = os.environ["DATABASE_URL"], f"upgrade_{uuid4().hex}"
    url = f"{server.rpartition('/')[0]}/{name}"
    with psycopg.connect(server, autocommit=True) as postgres:
        postgres.execute(f"CREATE DATABASE {name}")
        with psycopg.connect(url, autocommit=True) as database:
            database.execute(script)
            database.execute("RESET search_path")
            yield {"DATABASE_URL": url}, database
        postgres.execute(f"DROP DATABASE {name} WITH (FORCE)")


def contents(database):
    found = {}
    for (table,) in database.execute(TABLES[VENDOR]).fetchall():
        rows = database.execute(f"SELECT * FROM {table}")
        columns = [column[0] for column in rows.description]
        found[table] = [dict(zip(columns, row, strict=True)) for row in rows.fetchall()]
    return found


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("upgrade")
    with restored(folder) as (settings, database):
        settings |= {"PAZAAK_DATA_DIR": str(folder), "PAZAAK_SECRET_KEY": SECRET_KEY}
        database.execute("UPDATE django_session SET expire_date = '2999-01-01 00:00:00'")
        # No server ran beside the fixture. One would have left its pulse, as it stopped.
        database.execute(
            "INSERT INTO game_pulse SELECT 1, seen0 FROM game_livetable WHERE is_playing"
        )
        before = contents(database)
        prepared = pazaak("prepare", **settings)
        assert prepared.returncode == 0, prepared.stderr
        after = contents(database)
        with Server(PAZAAK, clean_environment(**settings)) as server:
            unfinished = "SELECT 1 FROM game_job WHERE status IN ('waiting', 'running')"
            wait_until(lambda: not database.execute(unfinished).fetchall(), "Solving again")
            member, guest = (Browser(server.port, key) for key in (FACTS.member, FACTS.guest))
            yield SimpleNamespace(**locals())


def without_what_a_release_may_update(contents):
    """A release brings new values for what it ships. It may not touch what an admin made."""
    authored = {row["id"] for row in contents["campaign_quest"] if row["slug"] in AUTHORED}
    for table, rows in contents.items():
        for row in rows:
            is_an_admins = row.get("quest_id") in authored or row.get("slug") in (
                "niklos",
                *AUTHORED,
            )
            updated = () if is_an_admins else SHIPPED_COLUMNS.get(table, ())
            yield table, {column: row[column] for column in row if column not in updated}


def test_every_row_is_still_there_but_for_medals_that_were_stored_twice(site):
    lost = [
        (table, row.get("title"))
        for table, row in without_what_a_release_may_update(site.before)
        if not any(row.items() <= now.items() for now in site.after[table])
    ]
    assert sorted(lost) == [("campaign_medal", "Exact"), ("campaign_medal", "Unaided")]
    assert len(site.before["game_match"]) == 14


def test_the_member_is_still_signed_in_and_has_everything(site):
    data = json.loads(site.member.request("/profile/data.json"))
    (campaign,), (run,) = data["campaigns"], data["highscore_runs"]
    assert (campaign["level"], campaign["credits"], run["credits"]) == (2, 180, 45)
    assert sum(entry["amount"] for entry in campaign["ledger"]) == 180
    assert sorted(medal["title"] for medal in data["medals"]) == ["Saved", "Unaided"]
    assert data["standing"][0]["wins"] == 1
    assert "Niklos the Edited" in site.member.request("/campaign/")
    assert site.member.request("/quests/the-brink/").count("<em>Earned</em>") == 2
    assert "Revan beat Amateur" in site.member.request(f"/match/{FACTS.reviewed}/review/")
    record = json.loads(site.member.request(f"/match/{FACTS.reviewed}/record.json"))
    assert record == json.loads(RECORDS.read_text("utf-8").splitlines()[0])
    for page in ("/", "/profile/", "/profile/form/", "/highscore/", "/medals/", "/online/"):
        assert site.member.request(page)


def test_nobodys_matches_become_public_by_an_upgrade(site):
    assert {bool(row["shows_history"]) for row in site.after["accounts_player"]} == {False}
    assert "/review/" in site.member.request("/players/Revan/")
    seen_by_others = site.guest.request("/players/Revan/")
    assert "They keep their matches private" in seen_by_others


def test_the_guest_is_still_known_and_earns_only_the_medal_that_they_lack(site):
    assert FACTS.guest_name in site.guest.request("/profile/")
    match = site.guest.request("/quests/the-brink/", {})
    result = site.guest.request(f"{match}move/", {"move": "stand", "version": 0}, htmx=True)
    assert "You earn one medal" in result


@pytest.mark.parametrize(("who", "match"), [("member", "wagered"), ("guest", "lesson")])
def test_a_match_under_way_is_played_to_its_end(site, who, match):
    player, address = getattr(site, who), f"/match/{getattr(FACTS, match)}/"
    player.read(player.request(address))
    assert player.version > 0
    while not player.is_over:
        version, move = player.version, {"move": player.move, "version": player.version}
        player.read(player.request(f"{address}move/", move, htmx=True))
        assert player.version == version + 1


def test_the_live_match_is_where_it_was(site):
    site.member.read(site.member.request(f"/t/{FACTS.table}/"))
    assert (site.member.version, site.member.is_over) == (3, False)


def test_the_authored_quests_still_export_and_import(site):
    exported = pazaak("quests", "export", "the-brink", **site.settings).stdout.decode()
    assert exported == (KEPT / "pack.yaml").read_text("utf-8")
    import_pack(pazaak("quests", "export", "twice", **site.settings).stdout)
    assert [medal.title for medal in Quest.objects.get().medals.all()] == [
        "Saved",
        "Exact",
        "Unaided",
    ]


def test_the_pack_imports_whole_and_its_solutions_work():
    pack = (KEPT / "pack.yaml").read_text("utf-8")
    import_pack(pack.encode())
    assert export_pack(Quest.objects.all()) == pack
    assert unsolved(Quest.objects.get()) == []


def test_the_records_replay_as_they_did_and_verify():
    replayed = pazaak("replay", "--json", RECORDS).stdout.decode()
    assert replayed == (KEPT / "replayed.jsonl").read_text()
    assert pazaak("verify", RECORDS).returncode == pazaak("review", RECORDS).returncode == 0


def test_every_tally_is_tied_to_a_medal_and_authors_are_given_only_what_is_new(site):
    tallies = site.after["campaign_tally"]
    assert tallies
    assert all(tally["asked"].startswith("win") for tally in tallies)
    names = {row["id"]: row["codename"] for row in site.after["auth_permission"]}
    before, after = (each["auth_group_permissions"] for each in (site.before, site.after))
    authors = next(row["id"] for row in site.after["auth_group"] if row["name"] == "Authors")
    new = (row for row in after if row not in before and row["group_id"] == authors)
    gained = {names[row["permission_id"]].partition("_")[2] for row in new}
    assert gained == {"storyline", "stage", "reward", "suggestion", "dailypick", "translation"}


def test_the_campaign_under_way_is_at_its_stage_of_the_circuit(site):
    stages = {row["id"]: row for row in site.after["campaign_stage"]}
    (won,), runs = site.after["campaign_victory"], site.after["campaign_campaign"]
    run = next(row for row in runs if row["id"] == won["campaign_id"])
    assert all(row["stage_id"] for row in runs)
    assert [stages[row["stage_id"]]["slug"] for row in (won, run)] == ["garouk", "niklos"]
    niklos = next(row for row in site.before["campaign_opponent"] if row["slug"] == "niklos")
    assert stages[run["stage_id"]]["purse"] == niklos["purse"]
    assert not run["has_old_balance"]
    assert "You cleaned out Garouk" in site.member.request("/campaign/victory/1/")
