import io
import re
from copy import deepcopy
from gettext import GNUTranslations

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import translation

from accounts.models import Player
from campaign.credits.amounts import credits_text, parse_amount
from campaign.quests.models import Quest
from game.errors import RefusedError
from game.words.authored import authored
from pazaak_site import catalogues, library_messages
from tests.support.live import signed_in
from tests.support.pseudo_language import libraries_messages

LANGUAGES = ("de", "fr", "pl")


def language_of(page):
    return re.search('<html lang="(.*?)"', page.text)[1]


def messages_in(compiled):
    """Without the header, which names the version of Babel."""
    read = GNUTranslations(io.BytesIO(compiled))
    return read._catalog | {"": read.info()["plural-forms"]}


def test_every_catalogue_is_complete_current_and_compiled(content):
    wanted = catalogues.template()
    assert (len(wanted) > 4000, set(catalogues.locales()) >= set(LANGUAGES)) == (True, True)
    for locale in catalogues.locales():
        catalogue = catalogues.read(locale)
        assert catalogues.faults(catalogue, wanted) == [], "Run `make messages`."
        stored = catalogues.file_of(locale, "mo").read_bytes()
        assert messages_in(catalogues.compiled(catalogue)) == messages_in(stored)


def test_each_kind_of_fault_is_found():
    wanted = catalogues.read("pl")
    damaged = deepcopy(wanted)
    damaged["Stand"].string = ""
    damaged["{name} starts."].string = "Zaczyna."
    damaged["End turn"].string = '"Koniec"'
    damaged["{count} day"].string = ("{count} dzień", "{count} dni")
    damaged.add("Gone", "Nie ma")
    del damaged["Lobby"]
    assert sorted(
        fault.split("' ")[-1].split(") ")[-1] for fault in catalogues.faults(damaged, wanted)
    ) == [
        "has a straight quotation mark, a bracket or a % of its own.",
        "has lost or gained a placeholder or a tag.",
        "has the wrong number of plural forms.",
        "is no longer in the source.",
        "is not translated.",
        "is not translated.",
    ]


def test_the_browsers_language_until_another_is_chosen_which_makes_no_guest(db):
    client = Client(headers={"Accept-Language": "pt-BR, de-AT;q=0.8, en;q=0.5"})
    page = client.get("/manual/?x=1")
    assert (language_of(page), "Accept-Language" in page["Vary"]) == ("de", True)
    back = client.get(re.search('href="(/language/pl/.*?)"', page.text)[1], follow=True)
    assert (language_of(back), back.redirect_chain) == ("pl", [("/manual/?x=1", 302)])
    assert language_of(client.get("/nowhere/")) == "pl"
    assert (Player.objects.count(), "pazaak_session" in client.cookies) == (0, False)
    for elsewhere in ("//example.org/", "https://example.org/", "home", "/\\example.org", "/\n"):
        assert client.get("/language/fr/", {"next": elsewhere}).url == "/"
    assert client.get("/language/xx/").status_code == 404


@pytest.mark.parametrize(
    ("language", "texts"),
    [
        ("de", ["1 Credit", "22 Credits", "12.000 Credits"]),
        ("fr", ["1 crédit", "22 crédits", "12\u202f000 crédits"]),
        ("pl", ["1 kredyt", "22 kredyty", "12\u00a0000 kredytów"]),
    ],
)
def test_numbers_and_plurals_follow_the_language_and_can_be_typed_as_shown(language, texts):
    with translation.override(language):
        assert list(map(credits_text, (1, 22, 12_000))) == texts
        assert parse_amount(texts[-1].rpartition(" ")[0]) == 12_000
        with pytest.raises(RefusedError):
            parse_amount("1.5")


def test_no_page_fails_or_puts_a_decimal_comma_where_a_program_reads_it(world):
    """A float in a template follows the language, which would break a drawing or a script."""
    numbers = (
        r'\s(?:c?[xy]\d?|r|d|points|width|height|value|max|min|transform|data-[\w-]+)="([^"]*)"'
    )
    client = signed_in(world.owner)
    for address in (each for each in world.addresses if not each.startswith("/admin/")):
        commas = []
        for language in ("en", "pl"):
            page = client.get(address, headers={"Accept-Language": language})
            assert page.status_code < 500, address
            text = page.content.decode(errors="replace")
            commas.append(len(re.findall(r"\d,\d", " ".join(re.findall(numbers, text)))))
        assert commas[1] <= commas[0], address


def test_a_quest_is_found_by_its_translated_title(content, client):
    quest = Quest.objects.get(slug="all-blue")
    with translation.override("de"):
        title = authored(quest.title)
    page = client.get("/quests/", {"q": title.upper()}, headers={"Accept-Language": "de"})
    assert (title != quest.title, quest.get_absolute_url() in page.text) == (True, True)


def test_the_admin_stays_in_english(author, client):
    assert language_of(client.get("/admin/", headers={"Accept-Language": "de"})) == "en"


def test_the_offline_page_is_in_the_chosen_language_though_it_is_fetched_without_cookies(
    db, client
):
    client.get("/language/pl/")
    worker = client.get(reverse("service_worker")).text
    assert language_of(Client().get(re.search('"page": "(.*?)"', worker)[1])) == "pl"
    assert "oxanium-extended" in worker


def test_the_libraries_messages_are_still_theirs_and_address_the_player_informally(db, client):
    theirs = {message for _context, message in libraries_messages()}
    assert [each for each in library_messages.MESSAGES if each not in theirs] == []
    page = client.post("/accounts/signup/", {"password1": "1"}, headers={"Accept-Language": "fr"})
    assert "Mets au moins 8 caractères." in page.text
    assert not re.search(r"(?i)\b(vous|votre)\b", page.text)
