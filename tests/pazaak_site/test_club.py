import io
import re
from html import unescape
from pathlib import Path

import pytest
from django.conf import settings
from django.test import Client
from PIL import Image

from accounts.models import Player
from game.puzzles.models import Puzzle
from pazaak_site.club.adapter import has_blocked_word
from pazaak_site.club.models import Club, Invitation
from tests.support.factories import PASSWORD, make_member
from tests.support.live import ago, signed_in
from tests.support.pages import form_on


@pytest.fixture
def admin(db):
    return signed_in(make_member("keeper", is_staff=True, is_superuser=True))


def set_up(admin, **fields):
    page = admin.get("/admin/club/club/", follow=True)
    return admin.post(page.request["PATH_INFO"], form_on(page) | fields)


def sign_up(client, name):
    return client.post("/accounts/signup/", {"username": name, "password1": PASSWORD}, follow=True)


def test_a_club_with_nothing_set_changes_no_page(admin, client):
    def pages():
        found = (client.get(each).text for each in ("/", "/manual/", "/accounts/signup/"))
        return [re.sub(r"\b\w{64}\b", "", page) for page in found]

    before = pages()
    assert set_up(admin).status_code == 302
    assert (pages(), client.get("/club/rules/").status_code) == (before, 404)


def test_a_club_is_shown_everywhere_and_its_words_stay_text(admin, client):
    picture = io.BytesIO()
    Image.new("RGB", (900, 100), "red").save(picture, "PNG")
    picture.seek(0)
    words = {
        part: f"<i>{part}</i>" for part in ("name", "welcome", "announcement", "rules", "privacy")
    }
    assert set_up(admin, **words, chat_url="javascript:alert(1)").status_code == 200
    assert "not a whole" in set_up(admin, upload=io.BytesIO(b"<svg/>")).text
    set_up(admin, **words, chat_url="https://chat.example.org/x", upload=picture)
    shown = {"/": "name welcome announcement", "/club/rules/": "rules", "/club/privacy/": "privacy"}
    for address, parts in shown.items():
        page = client.get(address).text
        assert all(
            f"&lt;i&gt;{part}" in page and f"<i>{part}" not in page for part in parts.split()
        )
        assert 'href="https://chat.example.org/x"' in page
    assert "/club/rules/" in client.get("/accounts/signup/").text.split("<footer")[0]
    assert Image.open(io.BytesIO(client.get(Club.current().logo_url).content)).size == (384, 43)
    assert client.get("/manifest.webmanifest").json()["name"] == "<i>name</i>"


def test_sign_up_by_invitation(admin):
    set_up(admin, sign_up="invitation")
    admin.post("/admin/club/invitation/add/", form_on(admin.get("/admin/club/invitation/add/")))
    link = re.search(
        r"http://testserver(/invitation/[\w-]+/)", admin.get("/admin/club/invitation/").text
    )[1]
    first, second, uninvited = Client(), Client(), Client()
    for each in (first, second):
        assert "You are invited" in each.get(link).text
    assert "by invitation" in sign_up(uninvited, "malak").text
    assert uninvited.post("/play/").status_code == 302
    assert sign_up(first, "keeper").context["form"].errors
    sign_up(first, "revan")
    assert "by invitation" in sign_up(second, "carth").text
    assert list(Player.objects.members().order_by("pk").values_list("username", flat=True)) == [
        "keeper",
        "revan",
    ]
    Invitation.objects.update(uses=5, expires_at=ago(1))
    assert "no longer works" in second.get(link).text


@pytest.mark.parametrize(
    ("name", "is_blocked"),
    [("BigSith", True), ("5.1-t_H", True), ("hutt", True), ("The_Hutt", True), ("Shuttle", False)],
)
def test_blocked_words_are_found_through_a_disguise(name, is_blocked):
    assert has_blocked_word(name, "\ufeffSITH \r\n\r\n=hutt, ?") is is_blocked


def test_a_blocked_word_is_refused_at_sign_up_and_in_a_change_of_name(admin, client):
    set_up(admin, blocked_words="sith")
    assert "not allowed here" in sign_up(client, "S1thLord").text
    sign_up(client, "revan")
    assert "not allowed here" in client.post("/accounts/name/", {"username": "sithy"}).text


def test_a_one_time_link_sets_a_password_with_no_mail(admin, client):
    member = make_member("revan")
    address = f"/admin/accounts/player/{member.pk}/password-link/"
    assert address in admin.get(f"/admin/accounts/player/{member.pk}/change/").text
    link = admin.post(address).context["link"]
    form = client.get(link, follow=True).request["PATH_INFO"]
    client.post(form, {"password1": "a-new-secret-9", "password2": "a-new-secret-9"})
    assert Player.objects.get(pk=member.pk).check_password("a-new-secret-9")
    assert Client().get(link, follow=True).context["token_fail"]


def unfolded(address):
    page = Client().get(address, follow=True).text
    return {name: unescape(text) for name, text in re.findall(r'"og:(\w+)" content="(.*?)"', page)}


def test_links_unfold_and_give_nothing_away(world):
    puzzle, guests = Puzzle.objects.first(), Player.objects.count()
    titles = {
        "/": "Pazaak",
        world.room.get_absolute_url(): "owner invites you to play",
        world.live.get_absolute_url(): "owner – rival",
        world.event.get_absolute_url(): world.event.name,
        world.quest.get_absolute_url(): world.quest.title,
        f"/puzzle/{puzzle.code}/": "A Pazaak puzzle",
        f"/match/{world.finished.code}/replay/": "owner – Amateur",
        f"/match/{world.finished.code}/review/": "owner – Amateur",
        f"/beat/{world.values['/beat/'][0]}/": "Beat owner's deal",
        f"/invitation/{world.invitation.token}/": "You are invited",
        "/players/owner/": "owner",
    }
    for address, title in titles.items():
        tags = unfolded(address)
        assert (tags["title"], len(tags["description"]) > 10) == (title, True)
        picture = Path(settings.ASSETS_DIR, tags["image"].removeprefix("http://testserver/"))
        assert Image.open(picture).size == (1200, 630)
    assert "Level 1" in unfolded("/players/owner/")["description"]
    Player.objects.update(is_private=True)
    assert unfolded("/players/owner/")["description"] == "This profile is private."
    assert (unfolded(world.secret.get_absolute_url()), Player.objects.count()) == ({}, guests)
