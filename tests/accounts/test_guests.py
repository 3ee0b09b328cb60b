"""A guest outlives any session, and what one tab does leaves the others working."""

import re

import pytest
from django.contrib.sessions.models import Session
from django.test import Client

from accounts.models import Player
from campaign.journey import actions
from game import matches
from game.models import Match
from tests.support.factories import HTMX, PASSWORD, at_once, make_member, post_move
from tests.support.live import signed_in
from tests.support.pages import browser, form_on, twin

SIGN_IN, SIGN_UP = "/accounts/login/", "/accounts/signup/"


def change_password(member):
    member.set_password("another-one-9")
    member.save()


def sign_in_as_another(member):
    member.delete()
    make_member("mission")


@pytest.mark.parametrize(
    "elsewhere", [change_password, sign_in_as_another, lambda _: Session.objects.all().delete()]
)
@pytest.mark.parametrize("has_cookie", [True, False], ids=["", "from the first release"])
def test_a_guest_outlives_the_session_of_an_account(client, db, elsewhere, has_cookie):
    member, match = make_member("carth"), client.post("/play/").url
    client.post(SIGN_IN, {"login": "carth", "password": PASSWORD})
    if not has_cookie:
        del client.cookies["pazaak_guest"]
        client.get("/")
    elsewhere(member)
    client.post(SIGN_IN, {"login": "mission", "password": PASSWORD})
    client.post("/accounts/logout/")
    assert client.get(match).status_code == 200
    assert Player.objects.filter(is_guest=True).count() == 1


def test_a_guests_cookie_cannot_be_guessed_and_opens_no_account(client, db):
    match = client.post("/play/").url
    proof, other = client.cookies["pazaak_guest"].value, Client()
    for guess in (proof.split(".")[0], proof[:-1] + "x", "9" * 40, "²"):
        other.cookies["pazaak_guest"] = guess
        assert other.get(match).status_code == 404
    client.post(SIGN_UP, {"username": "Carth", "password1": PASSWORD})
    other.cookies["pazaak_guest"] = proof
    assert other.get(match).status_code == 404


def test_a_guest_deletes_their_own_data_and_nobody_elses(client, db):
    client.post("/play/")
    assert "/accounts/delete/" in client.get("/accounts/").text
    form = form_on(client.get("/accounts/delete/"))
    assert "another player" in client.post("/accounts/delete/", {"guest": "Wry Jawa 1"}).text
    assert "are deleted" in client.post("/accounts/delete/", form, follow=True).text
    assert not (Player.objects.exists() or Match.objects.exists())


def test_signing_up_in_another_tab_leaves_the_table_working(db):
    client = browser()
    table = client.post("/play/", form_on(client.get("/"), "/play/")).url
    move = form_on(client.get(table), f"{table}move/") | {"move": "end"}
    polling = twin(client)
    account = {"username": "Carth", "password1": PASSWORD}
    client.post(SIGN_UP, form_on(client.get(SIGN_UP), SIGN_UP) | account)
    assert 'data-to="1"' in client.post(f"{table}move/", move, headers=HTMX).text
    assert "pazaak_session" not in polling.get("/online/", headers=HTMX).cookies


def test_a_table_whose_player_is_deleted_mid_move_says_so(client, member, content, monkeypatch):
    match, think = actions.start_match(member, 10), matches.with_replies

    def delete_first(*arguments):
        Player.objects.all().delete()
        return think(*arguments)

    monkeypatch.setattr(matches, "with_replies", delete_first)
    answers = [post_move(client, match, "end", version=0) for _ in range(2)]
    assert [answer.status_code for answer in answers] == [410, 404]
    assert "just been deleted" in answers[0].text
    assert "no longer open to you" in answers[1].text


@pytest.mark.parametrize("number", range(4))
def test_deleting_an_account_while_its_other_tabs_play(transactional_db, content, number):
    member = make_member("carth")
    match = actions.start_match(member, 10)
    tabs = [signed_in(member) for _ in range(4)]
    answers = at_once(
        lambda: tabs[0].post("/accounts/delete/", {"password": PASSWORD}),
        lambda: post_move(tabs[1], match, "stand", version=0),
        lambda: tabs[2].post(f"{match.get_absolute_url()}quit/"),
        lambda: tabs[3].post("/highscore/play/", {"stake": 5}),
    )
    assert all(getattr(answer, "status_code", 500) < 500 for answer in answers), answers
    assert not Player.objects.filter(is_guest=False).exists()


def test_signing_up_or_in_leads_back_to_the_page_that_offered_it(client, content):
    client.post("/campaign/play/", {"stake": 10})
    matches.resign(Match.objects.get(), 1)
    refused = client.post("/campaign/play/", {"stake": "a lot"}).text
    assert set(re.findall(r'\?next=([^"]+)"', refused)) == {"/campaign/"}
    link = signed_in(make_member("carth")).post("/online/friend/").url
    assert f"{SIGN_IN}?next={link}" in client.get(link).text


@pytest.mark.urls("tests.support.urls_with_mail")
def test_a_reset_mail_that_fails_is_not_called_sent(client, db, monkeypatch):
    def refuse(message):
        raise ConnectionRefusedError

    make_member("carth", email="carth@example.org")
    monkeypatch.setattr("django.core.mail.EmailMessage.send", refuse)
    page = client.post("/accounts/password/reset/", {"email": "carth@example.org"}, follow=True)
    assert "could not be sent" in page.text
    assert "We have sent" not in page.text
