import html
import io
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.db.models import F

from campaign.content.packs import export_pack, import_pack
from campaign.content.text import PackError
from campaign.highscore.models import Tier
from campaign.opponents.models import Opponent
from campaign.quests.models import Award, Chapter, Medal, Quest
from tests.support.pages import form_on

IMPORT = "/admin/campaign/quest/import/"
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
        PACK.replace("+1 +2 +3", "1, plus 2, 3,").replace("±3 D", "+3/-3 Double").encode(),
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
        ("format: 1", "format: 4", "format '4'"),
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


@pytest.mark.parametrize("story", ["!Boom goes the deck", "&c and so on", "! Look out", "!Boom"])
def test_a_story_keeps_a_start_that_yaml_would_take_for_a_tag(db, story):
    import_pack(PACK.replace("story: no", f"story: {story}").encode())
    assert Quest.objects.get().story == story


@pytest.mark.parametrize(
    ("story", "advice"),
    [
        ('"never closed', "Line 9 cannot be read. A quotation mark is opened"),
        ("a: b", "Line 9 cannot be read. Put text that has a colon in quotes"),
        ("[a, b", "Line 9 cannot be read. A [ or a { is opened"),
        ("@home", "Line 9 cannot be read. Check its indentation"),
        ('!Boom "goes"', "Line 9: put the whole of a text"),
    ],
)
def test_a_line_that_cannot_be_read_is_explained_in_plain_words(db, story, advice):
    with pytest.raises(PackError, match=re.escape(advice)):
        import_pack(PACK.replace("story: no", f"story: {story}").encode())


def test_a_pack_carries_the_order_of_quests_and_chapters(content):
    def order():
        return [list(model.objects.values_list("slug", flat=True)) for model in (Quest, Chapter)]

    pack, wanted = exported(), order()
    for model in (Quest, Chapter):
        model.objects.update(order=100 - F("order"))
    assert any("place in the list" in str(change) for change in import_pack(pack.encode()))
    assert order() == wanted
    assert not any(change.fields for change in import_pack(pack.encode()))


def preview(client, pack):
    return client.post(IMPORT, {"pack": SimpleUploadedFile("p.yaml", pack.encode())})


def test_the_preview_points_out_a_comment_and_a_medal_that_would_go(admin_client, member):
    import_pack(PACK.encode())
    asked = Medal.objects.get(rank=2).challenge.asked
    Award.objects.create(player=member, quest=Quest.objects.get(), rank=2, asked=asked)
    shorter = PACK.replace("The Brink", "Table # 3").partition("  - title: Style")[0]
    page = html.unescape(preview(admin_client, shorter).text)
    assert "Line 8: the title is read as 'Table', because '# 3' is a comment" in page
    assert "The medal “Style” is deleted. It is held by one player" in page


def test_an_old_preview_imports_nothing_that_it_did_not_show(admin_client):
    import_pack(PACK.encode())
    form = form_on(preview(admin_client, PACK.replace("The Brink", "Theirs")), IMPORT)
    Quest.objects.update(story="Edited meanwhile.")
    again = admin_client.post(IMPORT, form)
    assert "changes title, story" in again.text
    assert Quest.objects.get().title == "The Brink"
    admin_client.post(IMPORT, form_on(again, IMPORT))
    assert Quest.objects.get().title == "Theirs"


@pytest.mark.parametrize(("limit", "value"), [("MOST_ENTRIES", 29), ("MAX_BYTES", 40_000)])
def test_an_export_over_the_limits_warns_and_comes_in_parts(
    admin_client, content, monkeypatch, limit, value
):
    # The commands would otherwise load the shipped content again, under the lowered limit.
    monkeypatch.setattr("campaign.management.commands.quests.call_command", lambda *a, **k: None)
    monkeypatch.setattr(f"campaign.content.packs.{limit}", value)
    page, warning = admin_client.get("/admin/campaign/quest/export/"), io.StringIO()
    assert "could not be imported again" in page.text
    ids = [pk for part in page.context["parts"] for pk in part["ids"]]
    assert ids == [quest.pk for quest in Quest.objects.all()]
    part = admin_client.post("/admin/campaign/quest/", form_on(page, "/admin/campaign/quest/"))
    assert part["Content-Type"].startswith("text/yaml")
    call_command("quests", "export", stdout=io.StringIO(), stderr=warning)
    assert "cannot be imported as it is" in warning.getvalue()


def test_an_export_of_medals_that_were_stored_twice_imports(db):
    medal = "  - rank: bronze\n    title: Twice\n"
    import_pack((PACK.partition("  - title: Style")[0] + medal * 5).encode())
    assert list(Medal.objects.values_list("title", flat=True)) == ["Win", "Twice"]


def test_the_preview_misses_neither_a_twin_medal_nor_a_storys_lost_line(admin_client):
    import_pack(PACK.encode())
    Medal.objects.create(quest=Quest.objects.get(), rank=3, title="Twin")
    pack = PACK.replace("story: no", "story: Sit at table\n    #2 and wait.")
    page = html.unescape(preview(admin_client, pack).text)
    assert "The medal “Twin” is deleted." in page
    assert "because '#2 and wait.' is a comment" in page
