"""Makes a small site with the code that is checked out, and keeps it as a fixture.

Run it at a release, once as it is for SQLite and once on PostgreSQL:

    python -m tests.upgrade.make_site FOLDER
    python -m tests.support.services python -m tests.upgrade.make_site FOLDER
"""

import gzip
import json
import os
import sqlite3
import subprocess
import sys
import tempfile
from itertools import count
from pathlib import Path

import django

SECRET_KEY = "a key for the upgrade fixtures, which guards nothing at all"
PASSWORD = "twenty-or-bust"
PUZZLE = {
    "title": "The Brink",
    "slug": "the-brink",
    "story": "One card between you and the door.\r\nSpend it well: ±3, or nothing.",
    "status": "published",
    "tiebreaker": "last",
    "flip": "own",
    "starter": "random",
    "first_turn": "player",
    "player_hand": "+1 -3",
    "player_hand_size": 4,
    "opponent_hand_size": 4,
    "player_sets": 2,
    "opponent_sets": 2,
    "player_board": "10",
    "opponent_board": "10 8",
    "opponent_stood": "on",
    "draws": "9 10 10",
    "medals-TOTAL_FORMS": 1,
    "medals-INITIAL_FORMS": 0,
    "medals-0-title": "Saved",
}
MORE_MEDALS = {
    "medals-TOTAL_FORMS": 3,
    "medals-INITIAL_FORMS": 1,
    "medals-0-rank": 1,
    "medals-1-title": "Exact",
    "medals-1-conditions-kind": "win_set_on_total",
    "medals-1-conditions-value": "20",
    "medals-2-title": "Unaided",
    "medals-2-conditions-kind": "hand_cards_at_most",
    "medals-2-conditions-value": "0",
}


def browser(player=None):
    from django.test import Client

    client = Client(headers={"Host": "localhost"})
    if player:
        client.force_login(player)
    return client


def act(client, path, form=None):
    """Returns the match that the action leads to, if it does."""
    from game.models import Match

    response = client.post(path, form or {})
    assert response.status_code == 302, (path, response.text)
    return Match.objects.filter(code=response.url.rstrip("/").rpartition("/")[2]).first()


def play(client, match, moves):
    from tests.support.factories import fresh, post_move

    for move in moves.split():
        post_move(client, match, move)
    return fresh(match)


def author_content(admin):
    from campaign.models import Medal, Opponent, Quest

    Opponent.objects.filter(slug="niklos").update(name="Niklos the Edited", purse=77)
    form = PUZZLE | {"opponent": Opponent.objects.get(slug="niklos").pk}
    act(admin, "/admin/campaign/quest/add/", form)
    quest = Quest.objects.get(slug="the-brink")
    form |= MORE_MEDALS | {"medals-0-id": quest.medals.get().pk}
    act(admin, f"/admin/campaign/quest/{quest.pk}/change/", form)
    for moves in ("stand", "+1 stand"):
        play(admin, act(admin, "/quests/the-brink/play-test/"), moves)
    assert not Medal.objects.filter(quest=quest, solution=None).exists()
    # A second quest, whose Save was pressed twice.
    form = PUZZLE | {"opponent": quest.opponent_id, "title": "Twice", "slug": "twice"}
    act(admin, "/admin/campaign/quest/add/", form)
    twice = Quest.objects.get(slug="twice")
    form |= MORE_MEDALS | {"medals-0-id": twice.medals.get().pk}
    for _ in range(2):
        act(admin, f"/admin/campaign/quest/{twice.pk}/change/", form)


def populate():
    from accounts.models import Player
    from campaign.content.packs import export_pack
    from campaign.models import Quest
    from game import matches
    from tests.support.factories import end_match, fresh, make_member, play_out, sensible_move
    from tests.support.live import seated_table

    seeds = count()
    matches.new_seed = lambda: f"{next(seeds):064x}"
    author_content(browser(make_member("admin", is_staff=True, is_superuser=True)))
    member, guest = browser(), browser()
    act(member, "/accounts/signup/", {"username": "Revan", "password1": PASSWORD})
    revan, malak = Player.objects.get(username="Revan"), make_member("Malak")

    end_match(act(member, "/campaign/play/", {"stake": 40}), won=True)
    end_match(act(member, "/campaign/play/", {"stake": 20}), won=True)
    act(member, "/campaign/shop/buy/", {"card": "±6"})
    wagered = play(member, act(member, "/campaign/play/", {"stake": 20}), "end")
    end_match(act(member, "/highscore/play/", {"stake": 20}), won=True)
    quest = play(member, act(member, "/quests/the-brink/"), "stand")
    reviewed = play_out(act(member, "/play/"))
    assert member.get(f"{reviewed.get_absolute_url()}review/").status_code == 200
    play_out(act(member, "/daily/"))
    ranked = play_out(seated_table(revan, malak).match)
    live = seated_table(revan, malak, clock=120)
    for _ in range(3):
        match = fresh(live.match)
        matches.play(match, match.game.state.turn, match.version, sensible_move(match))

    play(guest, act(guest, "/quests/the-brink/"), "+1 stand")
    end_match(act(guest, "/campaign/play/", {"stake": 10}), won=True)
    lesson = play(guest, act(guest, "/learn/first-match/"), "end end stand end")

    finished = [matches.record_of(fresh(match)) for match in (reviewed, quest, ranked)]
    facts = {
        "member": member.cookies["pazaak_session"].value,
        "guest": guest.cookies["pazaak_session"].value,
        "guest_name": Player.objects.get(is_guest=True).username,
        "wagered": wagered.code,
        "reviewed": reviewed.code,
        "lesson": lesson.code,
        "table": live.code,
    }
    return facts, finished, export_pack(Quest.objects.filter(slug="the-brink"))


def dump():
    from django.db import connection

    if connection.vendor == "sqlite":
        return "\n".join(sqlite3.connect(connection.settings_dict["NAME"]).iterdump())
    from tests.support.services import program

    command = [program("pg_dump"), "--no-owner", "--inserts", os.environ["DATABASE_URL"]]
    lines = subprocess.check_output(command, text=False).decode().split("\n")
    return "\n".join(line for line in lines if not line.startswith(("\\", "--")))


def main(folder):
    from django.core.management import call_command
    from django.db import connection

    call_command("prepare", verbosity=0)
    facts, records, pack = populate()
    (folder / f"{connection.vendor}.sql.gz").write_bytes(gzip.compress(dump().encode(), mtime=0))
    (folder / f"{connection.vendor}.json").write_text(json.dumps(facts, indent=2) + "\n")
    (folder / "pack.yaml").write_text(pack, "utf-8")
    lines = [json.dumps(record, ensure_ascii=False) + "\n" for record in records]
    (folder / "records.jsonl").write_text("".join(lines), "utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data:
        os.environ["DJANGO_SETTINGS_MODULE"] = "pazaak_site.settings"
        os.environ |= {"PAZAAK_DATA_DIR": data, "PAZAAK_SECRET_KEY": SECRET_KEY}
        django.setup()
        main(Path(sys.argv[1]))
