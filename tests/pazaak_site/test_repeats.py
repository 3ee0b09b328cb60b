"""A form pressed twice, where the first answer is lost or is still on its way."""

from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import Player, Submission
from campaign.journey.models import Campaign
from game.live import actions
from game.live.models import LiveTable
from game.models import Match
from pazaak_site.pruning import prune
from tests.support.factories import HTMX, PASSWORD, at_once, end_match, make_member
from tests.support.pages import browser, form_on, twin

SIGN_UP, CHANGE = "/accounts/signup/", "/accounts/password/change/"


def lose_the_first_answer(client, address, form):
    twin(client).post(address, form)
    return client.post(address, form, follow=True)


def test_a_visitor_who_joins_twice_is_one_guest_and_has_the_seat(db):
    link, client = actions.open_table(make_member("host"), "private").get_absolute_url(), browser()
    form = form_on(client.get(link), f"{link}join/")
    page = lose_the_first_answer(client, f"{link}join/", form)
    assert page.context["player"] == LiveTable.objects.get().player1
    assert "Someone else" not in page.text
    assert Player.objects.filter(is_guest=True).count() == 1


def test_a_guest_who_signs_up_twice_is_signed_in_with_their_progress(content):
    client = browser()
    client.post("/campaign/play/", form_on(client.get("/campaign/"), "/campaign/play/"))
    form = form_on(client.get(SIGN_UP), SIGN_UP) | {"username": "Carth", "password1": PASSWORD}
    page = lose_the_first_answer(client, SIGN_UP, form)
    assert page.context["user"] == Campaign.objects.get().player == Player.objects.get()
    assert "Successfully signed in as Carth" in page.text


@pytest.mark.parametrize("with_token", [True, False])
def test_signing_up_four_times_at_once_makes_one_member(transactional_db, client, with_token):
    form = {"username": "Carth", "password1": PASSWORD}
    tabs = [type(client)() for _ in range(4)]
    if with_token:
        form = form_on((first := browser()).get(SIGN_UP), SIGN_UP) | form
        tabs = [twin(first) for _ in range(4)]
    answers = at_once(*(lambda tab=tab: tab.post(SIGN_UP, form, follow=True) for tab in tabs))
    assert [answer.status_code for answer in answers] == [200] * 4
    signed_in = ["Sign out" in tab.get("/accounts/").text for tab in tabs]
    assert sum(signed_in) == (4 if with_token else 1)
    assert Player.objects.count() == 1


def test_changing_the_password_twice_stays_signed_in_and_says_so(db):
    client = browser(make_member("carth"))
    change = {"oldpassword": PASSWORD, "password1": "another-one-9", "password2": "another-one-9"}
    page = lose_the_first_answer(client, CHANGE, form_on(client.get(CHANGE), CHANGE) | change)
    assert "Password successfully changed" in page.text
    assert page.context["user"].is_authenticated


def test_a_press_after_the_answer_has_arrived_shows_the_same_result(content):
    client = browser(make_member("carth"))
    form = form_on(client.get("/campaign/shop/"), "/campaign/shop/buy/", "+6")
    for _ in range(2):
        assert "You bought +6" in client.post("/campaign/shop/buy/", form, follow=True).text
    assert Campaign.objects.get().credits == 190


def test_the_same_form_is_a_new_action_after_anything_else_or_a_while(db):
    client = browser(make_member("carth"))
    form = form_on(client.get("/"), "/play/")
    first = client.post("/play/", form).url
    client.post(f"{first}move/", form | {"move": "end", "version": 0}, headers=HTMX)
    end_match(Match.objects.get(), won=True)
    second = client.post("/play/", form).url
    end_match(Match.objects.last(), won=True)
    Submission.objects.update(sent_at=timezone.now() - timedelta(minutes=6))
    assert len({first, second, client.post("/play/", form).url}) == 3


def test_another_browser_is_never_handed_the_answer(db):
    client, other = browser(), browser()
    form = form_on(client.get(SIGN_UP), SIGN_UP) | {"username": "Carth", "password1": PASSWORD}
    client.post(SIGN_UP, form)
    other.get("/")
    assert other.post(SIGN_UP, form).status_code == 403
    assert "pazaak_session" not in other.cookies


def test_a_press_whose_process_died_is_taken_over_and_old_ones_are_pruned(db):
    client = browser(make_member("carth"))
    form = form_on(client.get("/"), "/play/")
    twin(client).post("/play/", form)
    Submission.objects.update(answer=None, sent_at=timezone.now() - timedelta(seconds=31))
    assert client.post("/play/", form).url == Match.objects.get().get_absolute_url()
    Submission.objects.update(sent_at=timezone.now() - timedelta(hours=1))
    prune()
    assert not Submission.objects.exists()


def test_an_actions_address_opened_from_history_leads_to_its_page(client, db):
    leads = {
        "/campaign/play/": "/campaign/",
        "/campaign/shop/buy/": "/campaign/shop/",
        "/play/": "/",
    }
    assert {at: client.get(at, headers={"Accept": "text/html"}).url for at in leads} == leads
