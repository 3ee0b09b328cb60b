from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.core import mail
from django.core.cache import cache
from django.core.management import CommandError, call_command
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from accounts.models import PORTRAITS, Player
from game.models import Match
from pazaak_site import settings as site_settings
from tests.support.factories import PASSWORD, make_member


def sign_in(client, name, password=PASSWORD, path="/accounts/login/"):
    return client.post(path, {"login": name, "password": password})


def test_loading_pages_creates_no_guest(client, content):
    for path in ("/", "/practice/", "/campaign/", "/campaign/deck/", "/quests/", "/accounts/"):
        assert client.get(path).status_code == 200
    assert not Player.objects.exists()
    assert not Session.objects.exists()


def test_a_guest_is_kept_for_a_year_from_their_last_visit(client, db):
    client.post("/play/")
    Player.objects.update(last_seen=timezone.now() - timedelta(days=300))
    assert client.get("/").cookies["pazaak_session"]["max-age"] >= 365 * 86_400


def test_a_guest_cannot_change_their_name(client, db):
    client.post("/play/")
    assert "/login/" in client.post("/accounts/name/", {"username": "vader"}).url
    assert " " in Player.objects.get().username


def test_signing_up_keeps_a_guests_progress(client, db):
    url = client.post("/play/").url
    client.post("/accounts/signup/", {"username": "Carth", "password1": PASSWORD})
    assert Player.objects.values_list("username", "is_guest").get() == ("Carth", False)
    assert client.get(url).status_code == 200
    client.post("/accounts/logout/")
    assert client.get(url).status_code == 404
    sign_in(client, "carth")
    assert client.get(url).status_code == 200


def test_signing_in_overwrites_neither_the_account_nor_the_guest(client, db):
    member = make_member("carth")
    guest_match = client.post("/play/").url
    sign_in(client, "carth")
    assert not Match.objects.of(member)
    assert client.get(guest_match).status_code == 404
    client.post("/accounts/logout/")
    assert client.get(guest_match).status_code == 200


@pytest.mark.parametrize("name", ["\u0421arth", "Dusty Jawa 12", "<b>x</b>", "x" * 21, "MALAK"])
def test_a_look_alike_or_taken_name_is_refused(client, member, name):
    make_member("malak")
    assert "errorlist" in client.post("/accounts/name/", {"username": name}).text
    client.logout()
    signed_up = client.post("/accounts/signup/", {"username": name, "password1": PASSWORD})
    assert "errorlist" in signed_up.text


def test_an_admin_cannot_be_made_with_a_members_name_in_other_capitals(member):
    with pytest.raises(CommandError, match="already taken"):
        call_command("createsuperuser", "--noinput", username="REVAN", email="a@example.org")


def test_a_guest_can_be_banned_in_the_admin(client, admin_client):
    match = client.post("/play/").url
    admin_client.post(f"/admin/accounts/player/{Player.objects.get(is_guest=True).pk}/change/")
    assert client.get(match).status_code == 404


def test_signing_up_survives_a_wrong_count_of_proxies(client, db, settings):
    settings.PROXY_COUNT = 2
    form = {"username": "Carth", "password1": PASSWORD}
    client.post("/accounts/signup/", form, headers={"X-Forwarded-For": "192.0.2.1"})
    assert Player.objects.get().username == "Carth"


def test_changing_name_and_password(client, member):
    client.post("/accounts/name/", {"username": "Exile"})
    change = {"oldpassword": PASSWORD, "password1": "another-one-9", "password2": "another-one-9"}
    client.post("/accounts/password/change/", change)
    client.logout()
    assert sign_in(client, "Exile", "another-one-9").status_code == 302


def test_deleting_an_account_needs_its_password_and_takes_its_progress(client, member, content):
    client.post("/campaign/play/", {"stake": "10"})
    assert "not your password" in client.post("/accounts/delete/", {"password": "no"}).text
    client.post("/accounts/delete/", {"password": PASSWORD})
    assert not Player.objects.exists()
    assert not Match.objects.exists()


def test_without_mail_the_reset_page_says_so(client, db):
    assert "sends no mail" in client.get("/accounts/password/reset/").text


@pytest.mark.urls("tests.support.urls_with_mail")
def test_a_password_is_reset_by_mail(client, db):
    make_member("carth", email="carth@example.org")
    client.post("/accounts/password/reset/", {"email": "carth@example.org"})
    link = next(word for word in mail.outbox[0].body.split() if "/reset/key/" in word)
    client.post(client.get(link).url, {"password1": "another-one-9", "password2": "another-one-9"})
    assert sign_in(client, "carth", "another-one-9").status_code == 302


def test_the_admin_signs_in_through_the_same_lockout(client, db):
    assert client.get("/admin/login/").url.startswith("/accounts/login/")


IMPOSTORS = "admin Adm1n admin2 TheAdmin site_admin PazaakStaff Moderator You MaIak Ma1ak rnalak"
IMPOSTORS += " PazaakTeam OfficialPazaak SupportTeam Mod_Malak adminteam realadmin"


@pytest.mark.parametrize("name", [*IMPOSTORS.split(), "Malak_", "M.a.l.a.k", "KaI"])
def test_a_name_that_passes_for_staff_or_a_member_is_refused(client, member, name):
    make_member("Malak"), make_member("Kal")
    assert "errorlist" in client.post("/accounts/name/", {"username": name}).text
    client.logout()
    client.post("/accounts/signup/", {"username": name, "password1": PASSWORD})
    assert not Player.objects.filter(username=name).exists()


@pytest.mark.parametrize(
    "name",
    ["badminton", "Stafford", "Malak2", "Malik", "Kai", "REVAN", "PazaakFan", "Modesty", "Team"],
)
def test_an_honest_name_is_accepted(client, member, name):
    make_member("Malak"), make_member("Kal")
    client.post("/accounts/name/", {"username": name})
    assert Player.objects.get(pk=member.pk).username == name


@pytest.mark.parametrize("name", ["admin", "MaIak"])
def test_a_name_that_would_be_refused_today_stays_its_owners(client, db, name):
    make_member("Malak"), make_member(name)
    assert sign_in(client, name).status_code == 302
    assert client.post("/accounts/name/", {"username": name}).status_code == 302


def test_muting_an_old_table_changes_nothing_else(client, member):
    Player.objects.update(speed="quick", portrait=PORTRAITS[0])
    old_page = {"speed": "normal", "portrait": PORTRAITS[1], "only": "sound"}
    client.post(reverse("preferences"), old_page)
    assert Player.objects.values_list("sound", "speed", "portrait", "auto_stand").get() == (
        False,
        "quick",
        PORTRAITS[0],
        True,
    )


def test_failures_for_other_names_do_not_lift_a_lockout(db, settings):
    settings.CACHES = site_settings.CACHES
    call_command("createcachetable")
    cache.clear()
    make_member("carth")

    def attempt(name, number):
        form = {"login": name, "password": "guess"}
        return Client().post(
            "/accounts/login/", form, REMOTE_ADDR=f"10.0.{number // 200}.{number % 200}"
        )

    for number in range(5):
        attempt("carth", number)
    for number in range(320):
        attempt(f"other{number}", number)
    assert "Too many failed" in attempt("carth", 999).text
