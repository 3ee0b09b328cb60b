import io

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command

from campaign.content.packs import export_pack, import_pack
from campaign.content.text import PackError
from campaign.models import Chapter, Medal, Opponent, Quest, Tier

PACK = """\
format: 1
opponents:
- id: zev
  name: Zev
  deck: +1 +2 +3 +4 +5 +6 -1 -2 ±3 D
quests:
- id: brink
  title: The Brink
  story: no
  status: published
  opponent: zev
  player_board: 10 6
  player_hand: ±3 D
  opponent_board: 10 9
  opponent_stood: yes
  medals:
  - title: Win
  - title: Style
    conditions:
    - play_card: ±3
    - never_bust
"""


def exported():
    return export_pack(Quest.objects.all())


@pytest.mark.parametrize(
    "saved",
    [
        PACK.replace("\n", "\r\n").encode("utf-8-sig"),
        PACK.encode("utf-16"),
        PACK.encode("cp1252"),
        PACK.replace("±3", "+/-3").replace(" D", " d").replace("-2", "−2").encode(),
        PACK.replace("player_hand: ±3 D", "Player Hand: [+-3, D]").replace("yes", "TRUE").encode(),
        PACK.replace("never_bust", "Never bust").replace("published", "Published").encode(),
        PACK.replace("\n  ", "\n\t").encode(),
        PACK.replace("never_bust", "never_bust: yes").replace("±3", "+/- 3").encode(),
        PACK.replace("id: brink", "id: Brink  # in any case").encode(),
        PACK.encode() + b"# caf\xe9",
    ],
)
def test_a_pack_reads_the_same_however_it_was_saved(db, saved):
    import_pack(saved)
    assert not any(change.fields for change in import_pack(PACK.encode()))
    assert Quest.objects.get().story == "no"


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("10 6", "7 7 7 7 7", "Quest 'brink', player_board: The board is already bust"),
        ("opponent: zev", "opponent: kae", "Quest 'brink', opponent: The site has no 'kae'"),
        ("play_card: ±3", "play_card: +6", "medal 2, conditions: The player cannot have a +6"),
        ("never_bust", "never_blink", "medal 2, conditions: There is no kind"),
        ("player_board", "player_bord", "player_bord: no such field. Is it player_board?"),
        ("  - title: Win\n", "  - title: Win\n" * 5, "one to five medals, and this has 6"),
        ("-2 ±3 D", "", "Opponent 'zev', deck: A side deck has exactly ten"),
        ("10 6", "11 +9", "player_board: '+9' is not a card"),
        ("never_bust", "win_sets_on_20: 2\n  player_sets: 2", "wins one more set"),
        ("never_bust", "opponent_plays: 2\n  opponent_hand: +1", "opponent holds only 1"),
        ("format: 1", "format: 2", "format '2'"),
        ("story: no", "story: a: b", "Line 9 cannot be read"),
        ("story: no", "story: *lol", "no aliases"),
        ("story: no", "story: " + "[" * 5000, "nest"),
        ("story: no", "story: " + "x" * 2_000_000, "limit of 2 MB"),
        ("story: no", "story: a\n  story: b", "twice"),
    ],
    ids=lambda text: text[:20],
)
def test_a_fault_is_named_and_nothing_is_imported(db, old, new, fault):
    with pytest.raises(PackError) as raised:
        import_pack(PACK.replace(old, new).encode())
    assert fault in str(raised.value)
    assert not Opponent.objects.exists()


def test_a_number_sign_in_a_story_is_not_a_comment(db):
    import_pack(PACK.replace("story: no", "story: “Table” #3 is cursed").encode())
    assert Quest.objects.get().story == "“Table” #3 is cursed"


def test_a_broken_solution_does_not_replace_one_that_works(content):
    pack = export_pack(Quest.objects.filter(slug="closing-time"))
    changes = import_pack(pack.replace("moves: ", "moves: stand stand stand ").encode())
    assert not any(change.fields for change in changes)


def test_the_shipped_quests_travel_whole_to_an_empty_site(content):
    pack = exported()
    for model in (Quest, Chapter, Tier, Opponent):
        model.objects.all().delete()
    import_pack(pack.encode())
    assert exported() == pack
    assert not Medal.objects.filter(solution=None)


def test_an_import_leaves_an_opponents_place_in_the_campaign_alone(content):
    import_pack(exported().encode())
    assert Opponent.objects.filter(in_campaign=True).count() == 21


def test_the_admin_shows_what_will_change_before_importing(admin_client):
    address = "/admin/campaign/quest/import/"
    assert address in admin_client.get("/admin/campaign/quest/").text
    shown = admin_client.post(address, {"pack": SimpleUploadedFile("p.yaml", PACK.encode())})
    assert "Quest brink: new" in shown.text
    assert not Quest.objects.exists()
    admin_client.post(address, {"checked": shown.context["checked"]})
    assert "title: The Brink" in admin_client.get("/admin/campaign/quest/export/").text


def test_the_commands(transactional_db, tmp_path):
    def quests(*arguments):
        printed = io.StringIO()
        call_command("quests", *arguments, stdout=printed)
        return printed.getvalue()

    file = tmp_path / "pack.yaml"
    file.write_text(PACK, "utf-8")
    assert "Quest brink: new" in quests("import", str(file))
    assert "Every medal has a solution" in quests("check", "brink", "--seconds", "2")
    assert "solution:" in quests("export", "brink")
    file.write_text(PACK.replace("never_bust", "avoid_card: ±3"), "utf-8")
    assert "Quest brink: changes medals" in quests("import", str(file))
    with pytest.raises(CommandError, match="no known solution: 1"):
        quests("solve", "brink", "--seconds", "1")
