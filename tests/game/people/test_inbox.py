import asyncio
import json
import re

import pytest
from allauth.account.models import EmailAddress
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from accounts.models import Notice, Player
from game import matches
from game.challenges import actions as challenges
from game.inbox import glance
from game.inbox.feature import Inbox
from game.inbox.models import MailSubscription
from game.live import actions as live
from game.live.models import LiveTable, Presence
from game.models import DAY
from tests.support.factories import HTMX, make_member
from tests.support.live import ago, signed_in, slow_table
from tests.support.positions import deal

tick = Inbox().tick
OPENING = deal("10", "10", hand="+1", their_hand="-1", draws="3 4 2")


@pytest.fixture
def players(db):
    return make_member("revan"), make_member("malak")


@pytest.fixture
def subscribed(players, settings):
    """Revan's browser, once they have asked for mail."""
    settings.MAIL_CONFIGURED, settings.MAIL_CARRIER = True, settings.EMAIL_BACKEND
    EmailAddress.objects.create(user=players[0], email="revan@example.org", verified=True)
    client = signed_in(players[0])
    client.post("/inbox/mail/", {"mail": "on"})
    return client


def later():
    """An hour goes by."""
    Notice.objects.update(posted_at=ago(3601))
    MailSubscription.objects.exclude(last_tried_at=None).update(last_tried_at=ago(3601))
    tick()


def shown(page, name):
    return re.search(f'data-{name}="(.*?)"', page.text)[1]


def test_one_inbox_has_turns_challenges_and_results_and_counts_what_is_new(players):
    revan, malak = players
    slow_table(revan, malak, OPENING)
    matches.resign(slow_table(revan, malak, OPENING).match, 1)
    challenges.challenge(malak, revan, clock=30)
    client = signed_in(revan)
    assert shown(client.get("/"), "unseen") == "3"
    page = client.get("/inbox/")
    assert [line.words.text for line in page.context["lines"]] == [
        "malak challenges you.",
        "malak quit the match, so you win.",
        "It is your turn against malak.",
    ]
    assert (page.text.count("is-new"), shown(page, "unseen")) == (3, "0")


def test_a_notice_is_put_away_only_by_its_player_and_only_as_it_was_shown(players):
    challenges.challenge(players[1], players[0], clock=30)
    notice, own = Notice.objects.get(), signed_in(players[0])
    signed_in(players[1]).post("/inbox/seen/", {"notice": notice.mark, "put_away": ""})
    own.post("/inbox/seen/", {"notice": f"{notice.pk}.1", "put_away": ""})
    own.post("/inbox/seen/", {"notice": notice.mark})
    assert "challenges you" in own.get("/inbox/alerts/", headers=HTMX).text
    own.post("/inbox/seen/", {"notice": notice.mark, "put_away": ""})
    assert "challenges you" not in own.get("/inbox/alerts/", headers=HTMX).text
    assert "challenges you" in own.get("/inbox/").text


def test_mail_is_batched_and_leaves_out_what_has_been_seen(players, subscribed, mailoutbox):
    revan, malak = players
    seen = slow_table(revan, make_member("carth"), OPENING)
    slow_table(revan, malak, OPENING)
    challenges.challenge(malak, revan, clock=DAY)
    tick()
    assert not mailoutbox
    subscribed.get(seen.get_absolute_url())
    later()
    (mail,) = mailoutbox
    assert (mail.to, mail.subject) == (
        ["revan@example.org"],
        "Pazaak: 2 things are new in your inbox",
    )
    assert "It is your turn against malak.\nSets: 0–0\nhttp://testserver/match/" in mail.body
    assert ("malak challenges you." in mail.body, "carth" in mail.body) == (True, False)
    slow_table(revan, make_member("hk"), OPENING)
    Notice.objects.update(posted_at=ago(700))
    tick()
    assert len(mailoutbox) == 1
    later()
    later()
    assert [mail.subject for mail in mailoutbox[1:]] == ["Pazaak: It is your turn against hk."]


def test_mail_that_could_not_be_sent_is_tried_again(players, subscribed, mailoutbox, monkeypatch):
    def refuse(*arguments):
        raise ConnectionRefusedError

    slow_table(*players, OPENING)
    with monkeypatch.context() as broken:
        broken.setattr("django.core.mail.backends.locmem.EmailBackend.send_messages", refuse)
        later()
    assert not mailoutbox
    later()
    assert len(mailoutbox) == 1


def test_one_post_with_no_cookie_stops_it_and_fetching_the_link_does_not(
    players, subscribed, mailoutbox
):
    slow_table(*players, OPENING)
    later()
    headers, stranger = mailoutbox[0].extra_headers, Client(enforce_csrf_checks=True)
    address = headers["List-Unsubscribe"].strip("<>")
    assert address in mailoutbox[0].body
    assert "stop_mail.js" in stranger.get(address).text
    assert MailSubscription.objects.get().is_on
    stranger.post(address, dict([headers["List-Unsubscribe-Post"].split("=")]))
    slow_table(*players, OPENING)
    later()
    assert len(mailoutbox) == 1
    assert "stop_mail.js" not in stranger.post(address, {"resume": ""}).text
    assert MailSubscription.objects.get().is_on


def test_no_mail_goes_unasked_or_to_an_unconfirmed_address(players, subscribed, mailoutbox):
    EmailAddress.objects.create(user=players[1], email="malak@example.org", verified=True)
    EmailAddress.objects.filter(user=players[0]).update(verified=False)
    slow_table(*players, OPENING)
    later()
    MailSubscription.objects.all().delete()
    subscribed.post("/inbox/mail/", {"mail": "on"})
    assert (mailoutbox, MailSubscription.objects.count()) == ([], 0)


def glances(*questions):
    """Each is a query string and a client, whose cookies it is sent with."""

    async def ask(application, query, client):
        cookie = "; ".join(f"{name}={each.value}" for name, each in client.cookies.items())
        sent = []

        async def send(message):
            sent.append(message)

        scope = {"query_string": query.encode(), "headers": [(b"cookie", cookie.encode())]}
        await application(scope, None, send)
        return json.loads(sent[1]["body"])

    async def ask_all():
        application = glance.Glances()
        return await asyncio.gather(*(ask(application, *each) for each in questions))

    return asyncio.run(ask_all())


@pytest.mark.django_db(transaction=True)
def test_a_glance_answers_only_the_browser_that_was_given_the_ticket(players):
    revan, malak = map(signed_in, players)
    challenges.challenge(players[1], players[0], clock=30)
    live.open_table(players[0], "quick")
    LiveTable.objects.update(seen0=ago(0))
    page = revan.get("/")
    own = f"ticket={shown(page, 'ticket')}&here=1"
    forged = own.replace(f"={players[0].pk}.", f"={players[1].pk}.")
    odd = ["ticket=²", "ticket=1." + "é" * 300, "ticket=" + "9" * 40, ""]
    answers = glances((own, revan), (own, malak), (forged, revan), *((each, revan) for each in odd))
    assert answers[0] == {"mark": shown(page, "mark"), "waiting": False}
    assert shown(page, "mark")
    assert answers[1:] == [{"mark": "", "waiting": True}] * 6
    assert Presence.objects.get().player == players[0]


def test_a_glance_takes_the_same_queries_for_one_page_or_many(players):
    crowd = Player.objects.bulk_create(Player(username=f"player{n}") for n in range(100))
    counts = []
    for some in ({players[0].pk}, {each.pk for each in crowd}):
        with CaptureQueriesContext(connection) as made:
            glance.answers(some, some)
        counts.append(len(made))
    assert counts == [4, 4]
