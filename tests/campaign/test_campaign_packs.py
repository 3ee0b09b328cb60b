import io

import pytest
from django.contrib.auth.models import Group, Permission
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.utils import timezone
from PIL import Image

from campaign.content.packs import export_campaigns, export_pack, import_pack
from campaign.content.text import PackError
from campaign.journey import actions
from campaign.journey.editor.tools import editor_url
from campaign.journey.models import ShopCard, Stage, Storyline
from campaign.journey.track import Track
from campaign.opponents.feature import Opponents
from campaign.opponents.models import Opponent, Picture
from campaign.quests.models import Quest
from tests.support.factories import end_match, make_quest, make_storyline
from tests.support.pages import form_on

PACK = """\
format: 2
opponents:
- {id: ann, name: Ann, deck: +1 +2 +3 +4 +5 +6 -1 -2 -3 -4}
campaigns:
- id: tale
  title: A Tale
  status: published
  keeper: ann
  shop:
  - {card: ±3, price: 90, shelf: Tin}
  stages:
  - id: one
    title: One
    opponent: ann
    goal: match
    missing: 9 10
    before:
    - It is late.
    - {who: ann, mood: glad, says: Sit down.}
    medals:
    - {title: Upright, conditions: [never_bust]}
  - {id: two, title: Two, opponent: ann, goal: match}
  - {id: three, title: Three, opponent: ann, goal: match}
"""


def changed(text):
    return [str(change) for change in import_pack(text.encode()) if change.fields]


def picture_file(colour):
    file = io.BytesIO()
    Image.new("RGB", (900, 500), colour).save(file, "PNG")
    return SimpleUploadedFile("picture.png", file.getvalue())


def test_the_shipped_campaigns_export_and_import_whole(content, capsys):
    call_command("campaigns", "export")
    pack = capsys.readouterr().out
    assert pack.startswith("format: 2")
    assert changed(pack) == []
    for model in (Storyline, ShopCard):
        model.objects.all().delete()
    Opponent.objects.filter(slug__in=["pell", "nan-varro", "odo-fenn"]).delete()
    import_pack(pack.encode())
    assert (
        export_campaigns(Storyline.objects.all()).partition("\ncampaigns:")[2]
        == (pack.partition("\ncampaigns:")[2])
    )


def test_uploaded_pictures_travel_with_it_and_are_not_pruned(admin_client):
    import_pack(PACK.encode())
    addresses = [editor_url(Storyline.objects.get()), editor_url(Opponent.objects.get())]
    for address, colour in zip(addresses, ("red", "blue"), strict=True):
        form = form_on(admin_client.get(address)) | {"upload": picture_file(colour)}
        assert admin_client.post(address, form).status_code == 302
    Opponents().prune(timezone.now())
    pack = admin_client.get("/admin/campaign/storyline/export/").content
    for model in (Storyline, Opponent, Picture):
        model.objects.all().delete()
    import_pack(pack)
    served = [Storyline.objects.get().cover_url, Opponent.objects.get().computer.portrait_url]
    sizes = [Image.open(io.BytesIO(admin_client.get(each).content)).size for each in served]
    assert sizes == [(640, 280), (256, 256)]
    assert changed(pack.decode()) == []


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + PACK.replace("\n", "\r\n"),
        PACK.replace("who: ann, mood: glad", "Who: ANN, Mood: Glad").replace("id: one", "ID: One"),
        PACK.replace("9 10", "[10, 9]").replace("±3", "+/-3").replace("never_bust", "Never bust"),
    ],
    ids=["windows", "case", "spelling"],
)
def test_an_ordinary_variant_reads_the_same(db, text):
    import_pack(PACK.encode())
    assert changed(text) == []


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("who: ann", "who: bob", "no speaker 'bob'"),
        ("mood: glad", "mood: livid", "a mood is glad"),
        ("Sit down.", "Sit, please.", "in quotes"),
        ("id: two", "id: one", "two have the id"),
        ("id: two,", "id: two, leads_to: one,", "must be a later stage"),
        ("id: two,", "id: t w o,", "id: Enter a valid"),
        ("missing: 9 10", "mising: 9", "Is it missing"),
        ("price: 90", "price: free", "whole number"),
        ("card: ±3", "card: ±9", "not a side card"),
        ("[never_bust]", "[never_blink]", "no kind of condition"),
        ("{title: Upright, conditions: [never_bust]}", "Upright", "List the medals"),
        ("- It is late.", "- [[It is late]]", "plain text"),
        ("keeper: ann", "cards: +1", "needs ten cards"),
        ("  stages:", "  stages:" + "\n  - {id: x}" * 61, "at most 60"),
    ],
    ids=lambda value: value[:14],
)
def test_a_fault_is_named_and_nothing_is_imported(db, old, new, why):
    with pytest.raises(PackError, match=why):
        import_pack(PACK.replace(old, new).encode())
    assert not Opponent.objects.exists()


def test_a_stage_that_a_pack_drops_is_deleted_unless_players_have_reached_it(member):
    import_pack(PACK.encode())
    track = Track(Storyline.objects.get())
    end_match(actions.start_match(member, 0, track=track), won=True)
    shorter = PACK.replace("id: three", "id: four").replace("  - {id: two", "#")
    assert changed(shorter) == [
        "Campaign tale: changes stages. The stage “Two” is retired. The stage “Three” is deleted."
    ]
    assert changed(shorter) == []
    end_match(actions.start_match(member, 0, track=track), won=True)
    assert actions.current(member, track).stage.slug == "four"


def test_only_a_quest_with_a_twist_needs_format_2(db):
    quest = make_quest()
    assert export_pack([quest]).startswith("format: 1")
    Quest.objects.update(missing="1 2", opponent_hand_open=True)
    pack = export_pack(Quest.objects.all())
    assert pack.startswith("format: 2")
    Quest.objects.all().delete()
    import_pack(pack.encode())
    twists = Quest.objects.get().setup.twists
    assert (twists.missing, twists.open_hands) == ((1, 2), (False, True))


def test_the_admin_previews_and_imports_only_for_those_who_may_write_campaigns(
    content, client, member
):
    authors, address = Group.objects.get(name="Authors"), "/admin/campaign/storyline/import/"
    member.groups.add(authors)
    preview = client.post(address, {"pack": SimpleUploadedFile("p", PACK.encode())})
    assert "Campaign tale: new" in preview.text
    form, right = form_on(preview, address), Permission.objects.get(codename="add_stage")
    authors.permissions.remove(right)
    assert "you may not add" in client.post(address, form).text
    authors.permissions.add(right)
    assert client.post(address, form).url == "/admin/campaign/storyline/"
    assert Stage.objects.filter(storyline__slug="tale").count() == 3


def test_a_deleted_speaker_or_stage_does_not_spoil_an_export(db):
    scene = [{"who": "gone", "mood": "glad", "says": "Boo"}]
    make_storyline("tale", [{"slug": "a", "before": scene, "leads_to": ["gone"]}, "b"])
    assert changed(export_campaigns(Storyline.objects.all())) == []
