"""An opponent's lines and room, from the admin or a pack to the table."""

import pytest

from campaign.content.packs import export_pack, import_pack
from campaign.content.text import PackError
from campaign.opponents.models import Opponent
from campaign.quests import actions as quests
from campaign.quests.models import Quest
from game.rooms import DEFAULT_ROOM
from tests.support.factories import make_opponent, make_quest
from tests.support.pages import form_on

PACK = """\
format: 1
opponents:
- id: zev
  name: Zev
  deck: +1 +2 +3 +4 +5 +6 -1 -2 ±3 D
  room: manaan
  lines:
    own_bust:
    - Wet again.
    - Table #2 is cursed.
    tie: Level, like the sea.
"""
LINES = {"own_bust": ["Wet again.", "Table #2 is cursed."], "tie": ["Level, like the sea."]}


def room_shown(client, match):
    return client.get(match.get_absolute_url()).context["room"]


def test_every_shipped_opponent_has_twelve_lines_that_nobody_else_says_and_a_room(content):
    said = []
    for opponent in Opponent.objects.all():
        lines = [line for each in opponent.lines.values() for line in each]
        assert len(lines) >= 12, opponent
        said += lines
    assert len(set(said)) == len(said)
    rooms = {(each.world, each.computer.room) for each in Opponent.objects.filter(in_campaign=True)}
    assert len(rooms) == len(dict(rooms)) == len(set(dict(rooms).values()) - {DEFAULT_ROOM}) == 11


@pytest.mark.parametrize(
    "text", [PACK, PACK.replace("own_bust", "Own Bust").replace("manaan", "Manaan")]
)
def test_a_pack_carries_them_and_an_older_pack_leaves_the_lines_alone(db, text):
    import_pack(text.encode())
    make_quest(room="korriban")
    exported = export_pack(Quest.objects.all())
    Quest.objects.all().delete()
    Opponent.objects.all().delete()
    import_pack(exported.encode())
    assert Opponent.objects.values_list("room", "lines").get() == ("manaan", LINES)
    assert Quest.objects.get().room == "korriban"
    import_pack(PACK.partition("  room")[0].encode())
    assert Opponent.objects.get().lines == LINES


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("manaan", "hoth", "hoth"),
        ("tie:", "sneeze:", "sneeze"),
        ("Wet again.", "x" * 81, "the limit is 80"),
        ("Wet again.", "[a, [b]]", "lines"),
        ("- Wet again.", "\n    ".join(f"- Line {n}" for n in range(12)), "the limit is 12"),
    ],
)
def test_a_pack_with_bad_ones_is_refused_by_name(db, old, new, cause):
    with pytest.raises(PackError, match=cause):
        import_pack(PACK.replace(old, new).encode())
    assert not Opponent.objects.exists()


def test_an_author_edits_them_in_the_admin(admin_client):
    address = f"/admin/campaign/opponent/{make_opponent('zev', lines=LINES).pk}/change/"
    form = form_on(admin_client.get(address))
    assert form["lines_own_bust"] == ["Wet again.\nTable #2 is cursed."]
    refused = admin_client.post(address, form | {"lines_tie": "x" * 81})
    assert "the limit is 80" in refused.text
    assert "x" * 81 in refused.text
    admin_client.post(address, form | {"lines_tie": " One. \r\n\r\nTwo.\r\nOne.", "room": "yavin"})
    saved = Opponent.objects.values_list("room", "lines").get()
    assert saved == ("yavin", LINES | {"tie": ["One.", "Two."]})


def test_a_quest_is_played_in_its_own_room_or_else_its_opponents(client, member):
    make_opponent("zev", world="Tatooine")
    assert room_shown(client, quests.start_attempt(member, make_quest("here"))) == "tatooine"
    assert (
        room_shown(client, quests.start_attempt(member, make_quest("away", room="telos")))
        == "telos"
    )
