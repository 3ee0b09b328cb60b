import re

import pytest
from django.utils import translation

from campaign.content.packs import export_campaigns, export_pack, import_pack, plan_import
from campaign.content.text import PackError
from campaign.journey.models import Storyline
from campaign.opponents.models import Opponent
from campaign.quests.models import Award, Quest
from campaign.translations import memory
from campaign.translations.models import Translation, digest_of
from campaign.translations.texts import page_of
from game.words.authored import authored
from tests.support.factories import make_quest, make_storyline, play_quest
from tests.support.pages import form_on
from tests.support.server import ROOT

GERMAN = {"Accept-Language": "de"}
pytestmark = pytest.mark.django_db


def translate(client, row, lines, language="de", **more):
    page = client.get(f"/admin/campaign/{row._meta.model_name}/{row.pk}/change/")
    address = re.search('href="([^"]+)">Other languages', page.text)[1] + f"?language={language}"
    form = form_on(client.get(address)) | {digest_of(line): text for line, text in lines.items()}
    answer = client.post(address, form | more, follow=True)
    memory.refresh()  # as each process does every few seconds
    return answer


def test_an_author_translates_a_quest_and_what_is_missing_falls_back(client, author):
    quest = make_quest("brink", story="First line.\nSecond line.")
    translate(
        client,
        quest,
        {"Brink": "Am <Rand>", "Second line.": " Zweite\r\nZeile. ", "Medal 1": "Eins"},
    )
    page = client.get(quest.get_absolute_url(), headers=GERMAN).text
    assert ("Am &lt;Rand&gt;" in page, "First line.<br>Zweite Zeile." in page) == (True, True)
    assert "Zweite" not in client.get(quest.get_absolute_url()).text
    with translation.override("de"):
        client.defaults["HTTP_ACCEPT_LANGUAGE"] = "de"
        match = play_quest(client, author, quest, "stand")
    assert (Award.objects.get().title, match.title) == ("Medal 1", "Brink")
    table = client.get(match.get_absolute_url()).text
    assert ("Am &lt;Rand&gt;" in table, "Eins" in table) == (True, True)
    Quest.objects.update(title="The Brink")
    assert "<h1>The Brink" in client.get(quest.get_absolute_url()).text


def test_a_sites_own_comes_before_the_shipped_one_until_it_is_emptied(client, author, content):
    garouk = Opponent.objects.get(slug="garouk")

    def read():
        with translation.override("de"):
            return authored(garouk.greeting)

    shipped = read()
    translate(client, garouk, {garouk.greeting: "Moin."})
    assert read() == "Moin."
    translate(client, garouk, {garouk.greeting: ""})
    assert (read(), Translation.objects.count()) == (shipped, 0)
    assert shipped != garouk.greeting


def test_an_old_form_is_refused_and_keeps_what_was_typed(client, author):
    page = translate(client, make_quest("brink"), {"Brink": "Am Rand"}, shown="old").text
    assert ("changed elsewhere" in page, "Am Rand" in page) == (True, True)
    assert not Translation.objects.exists()


def test_translations_travel_in_packs(client, author):
    quest = make_quest("brink", hints="Stand.", status="draft")
    story = make_storyline("docks", [{"slug": "gate", "before": [{"says": "The gate is shut."}]}])
    assert export_pack([quest]).startswith("format: 2")
    translate(client, quest, {"Stand.": "Halte: #1."})
    translate(client, story.stages.get(), {"The gate is shut.": "Brama jest zamknięta."}, "pl")
    packs, before = (
        [export_pack([quest]), export_campaigns(Storyline.objects.all())],
        memory.stored(),
    )
    Translation.objects.all().delete()
    for pack in packs:
        assert pack.startswith("format: 3")
        assert "1 translated line" in str(import_pack(pack.encode())[-1])
        assert not any(change.fields for change in import_pack(pack.encode()))
    assert memory.stored() == before


def test_the_manuals_example_imports_however_it_is_saved():
    example = re.findall(
        r"```yaml\n(.*?)```", (ROOT / "docs/translating.md").read_text(), re.DOTALL
    )[0]
    import_pack(example.replace("de:", "DE:").replace("\n", "\r\n").encode("utf-16"))
    assert memory.stored()["de"] == {"The gate is shut.": "Das Tor ist zu."}
    assert import_pack(example.encode()) == []


@pytest.mark.parametrize(
    ("entry", "why"),
    [
        ("de: Hallo", "needs an “original”"),
        ("{original: Hi, german: Hallo}", "not a language's code"),
        ("{original: Hi, de: [a, b]}", "must be text"),
        ('{original: "a\\nb", de: c}', "each line"),
    ],
)
def test_a_bad_entry_is_named(entry, why):
    with pytest.raises(PackError, match=f"entry 1: .*{why}"):
        import_pack(f"format: 3\ntranslations:\n  - {entry}".encode())


def test_a_preview_names_what_is_replaced_and_warns_of_likely_slips(db):
    memory.keep("de", "Gate", "Tor")
    entries = "- {original: Gate, de: Pforte}\n- {original: Gate, de: Nun, gut}"
    plan = plan_import(f"format: 3\ntranslations:\n{entries}".encode())
    assert list(map(str, plan.changes)) == [
        "Language de: changes 1 translated line. It replaces 1 of this site's: 'Tor'."
    ]
    assert plan.warnings == [
        "translations, entry 2: this replaces an earlier de for the same line.",
        "This site has no language 'gut' yet.",
        "'Gate' is no line of this pack. Its translation serves wherever the site has it.",
    ]


def test_a_campaigns_page_leads_to_its_stages_and_opponents(client, author):
    story = make_storyline("story", ["one"])
    page, stage = client.get(page_of(story)).text, story.stages.get()
    assert (page_of(stage) in page, page_of(stage.opponent) in page) == (True, True)
