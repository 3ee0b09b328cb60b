"""Against a stand-in on this machine, which refuses what Discord's documented limits refuse."""

import json
import re
import socket
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

import pytest
from django.utils import timezone

from campaign.quests.models import Quest
from game.features import features
from game.jobs.models import Job
from pazaak_site.webhooks.jobs import gather_and_send
from pazaak_site.webhooks.models import Webhook
from tests.support.events import finish_the_event, make_event
from tests.support.factories import make_member, make_quest, make_storyline
from tests.support.live import ago, signed_in
from tests.support.pages import form_on
from tests.support.services import free_port

NASTY = "@everyone <@123> **b** [x](http://e.org) `c` ||s|| :smile: # h"


class StandIn(BaseHTTPRequestHandler):
    def do_POST(self):
        message = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        embeds = message["embeds"]
        status, headers, body = (
            self.server.answers.pop(0) if self.server.answers else (204, {}, b"")
        )
        size = sum(
            len((each["title"] + each["description"]).encode("utf-16-le")) // 2 for each in embeds
        )
        if len(embeds) > 10 or size > 6000 or any(len(each["title"]) > 256 for each in embeds):
            status = 400
        self.server.requests += 1
        if status == 204:
            self.server.messages.append(message)
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def chat(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), StandIn) as server:
        server.messages, server.answers, server.requests = [], [], 0
        server.url = f"http://127.0.0.1:{server.server_port}/api/webhooks/1/secret-token"
        Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


@pytest.fixture
def admin(db):
    return signed_in(make_member("keeper", is_staff=True, is_superuser=True))


def add_webhook(admin, address, **fields):
    form = form_on(admin.get("/admin/webhooks/webhook/add/")) | {"name": "News", "address": address}
    return admin.post("/admin/webhooks/webhook/add/", form | fields)


@pytest.fixture
def connected(admin, chat):
    make_quest("old")
    add_webhook(admin, chat.url)
    assert titles_sent(chat) == ["Pazaak is connected"]
    return chat


def titles_sent(chat):
    """After any wait that the site has been asked for."""
    Webhook.objects.update(next_try_at=ago(1))
    before = len(chat.messages)
    gather_and_send()
    return [
        each["title"].replace("\\", "")
        for message in chat.messages[before:]
        for each in message["embeds"]
    ]


def seconds_to_wait():
    return round((Webhook.objects.get().next_try_at - timezone.now()).total_seconds())


def test_with_none_set_nothing_leaves_the_site(content, monkeypatch):
    connect = socket.socket.connect
    opened = []
    monkeypatch.setattr(
        socket.socket, "connect", lambda *given: opened.append(given) or connect(*given)
    )
    finish_the_event(make_event(4))
    opened.clear()  # a Redis of the tests' own may have been told of the matches
    make_quest("new")
    for feature in features():
        feature.tick()
    assert (opened, Job.objects.filter(kind="webhook").count()) == ([], 0)


def test_each_piece_of_news_is_sent_once_and_nothing_unlisted(connected):
    event = make_event(starts_at=ago(-7200))
    make_event(name="Secret", is_listed=False, starts_at=ago(-7200))
    make_quest("new"), make_quest("draft", status="draft"), make_storyline("story", ["one"])
    assert sorted(titles_sent(connected)) == ["Club night", "New campaign: Story", "New quest: New"]
    assert f"<t:{event.starts_at.timestamp():.0f}:F>" in json.dumps(connected.messages[-1])
    assert titles_sent(connected) == []
    finish_the_event(make_event(4, name="Final", format="knockout"))
    assert titles_sent(connected) == ["Final"]
    assert connected.messages[-1]["embeds"][0]["description"].count("\n") == 3
    Webhook.objects.get().deliveries.filter(key__startswith="daily").delete()
    assert titles_sent(connected) == ["Today's challenge: Old"]


def test_a_topic_that_is_switched_on_later_sends_no_old_news(connected):
    Webhook.objects.update(quests=False)
    make_quest("missed")
    titles_sent(connected)
    Webhook.objects.update(quests=True)
    assert titles_sent(connected) == []


def test_no_name_mentions_anyone_or_becomes_markup(connected):
    make_event(name=NASTY[:60], about=NASTY, starts_at=ago(-7200))
    titles_sent(connected)
    message = connected.messages[-1]
    assert message["allowed_mentions"] == {"parse": []}
    text = message["embeds"][0]["title"] + message["embeds"][0]["description"].split("\n")[1]
    assert not re.search(r"[*_`|<>\[\]():#@]", re.sub(r"\\.", "", text))
    assert "@everyone" not in text
    assert NASTY in re.sub(r"\\(.)|\u200b", r"\1", text)


def test_a_flood_of_long_news_goes_out_in_messages_that_fit_and_one_at_a_time(connected):
    for number in range(25):
        make_quest(f"quest-{number}", title="*" * 60, story="🂡*" * 900)
    sent = len(titles_sent(connected))
    gather_and_send()
    assert (len(connected.messages), seconds_to_wait()) == (2, 10)
    sent += sum(len(titles_sent(connected)) for _message in range(4))
    assert (sent, Webhook.objects.get().last_failure) == (25, "")


def test_a_rate_limit_is_waited_out_and_nothing_is_lost(connected):
    make_quest("new")
    spent = {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset-After": "40.2"}
    connected.answers = [(429, {"Retry-After": "65"}, b'{"retry_after": 70.4}'), (204, spent, b"")]
    assert (titles_sent(connected), seconds_to_wait()) == ([], 70)
    gather_and_send()
    assert connected.requests == 2
    assert (titles_sent(connected), seconds_to_wait()) == (["New quest: New"], 40)


def test_failures_back_off_and_are_shown_without_the_secret(connected, admin):
    make_quest("new")
    elsewhere = {"Location": f"{connected.url}/elsewhere"}
    connected.answers = [(500, {}, b"<html>"), (302, elsewhere, b"[1]")]
    connected.answers.append((404, {}, b'{"message": "<b>Unknown Webhook"}'))
    assert [(titles_sent(connected), seconds_to_wait()) for _try in range(2)] == [
        ([], 60),
        ([], 120),
    ]
    for _try in range(2):
        titles_sent(connected)
    page = admin.get("/admin/webhooks/webhook/").text
    assert "HTTP 404: &lt;b&gt;Unknown Webhook. It has been switched off." in page
    assert ("secret-token" in page, connected.requests) == (False, 4)
    assert Quest.objects.count() == 2


def test_an_address_that_is_unsafe_or_dead(admin, chat):
    for address in (
        "http://chat.example.org/hook",
        "file:///hook",
        "https://a:b@chat.example.org/",
    ):
        assert add_webhook(admin, address).context["errors"]
    add_webhook(admin, f"http://127.0.0.1:{free_port()}/hook")
    gather_and_send()
    assert Webhook.objects.get().last_failure.startswith("No answer")


def test_an_event_that_is_moved_or_called_off_and_a_corrected_podium_are_news(connected):
    event = make_event(starts_at=ago(-7200))
    final = finish_the_event(make_event(4, name="Final", format="knockout")).event
    titles_sent(connected)
    for change in ({"starts_at": ago(-9000)}, {"status": "cancelled", "ended_at": ago(1)}):
        type(event).objects.filter(pk=event.pk).update(**change)
        assert titles_sent(connected) == ["Club night"]
    final.entries.filter(place=1).update(place=2)
    assert titles_sent(connected) == ["Final"]
