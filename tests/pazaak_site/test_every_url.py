import pytest
from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext

from game.live.visits import Visit
from game.models import Match
from tests.support.factories import fresh, make_member, post_move
from tests.support.live import signed_in

AUTHORS_PAGES = ("/admin/campaign/", "/admin/game/cardsetting/", "/admin/game/onlinecard/")
ADMIN_SHELL = (
    "/admin/",
    "/admin/game/",
    "/admin/jsi18n/",
    "/admin/password_change/",
    "/admin/password_change/done/",
)


@pytest.mark.parametrize("role", ["visitor", "guest", "stranger", "owner", "author", "admin"])
def test_every_url(world, role, monkeypatch):
    monkeypatch.setattr("campaign.quests.jobs.CHECK_SECONDS", 0.1)
    monkeypatch.setattr("campaign.balance.check.CHECK_SECONDS", 0)
    client = Client()
    if role == "guest":
        client.post("/play/")
    elif role != "visitor":
        is_admin = {"is_staff": role == "admin", "is_superuser": role == "admin"}
        client.force_login(getattr(world, role, None) or make_member(role, **is_admin))
    cookies = {name: cookie.value for name, cookie in client.cookies.items()}
    under_way = (world.secret, world.live.match, world.slow_table.match, world.shared)
    seeds = [match.deal["seed"] for match in under_way]
    assert len(world.addresses) > 100
    for address in world.addresses:
        for send in (client.get, client.post):
            client.cookies.clear()
            client.cookies.load(cookies)
            with transaction.atomic():
                response = send(address)
                touched = Match.objects.filter(
                    pk__in=[m.pk for m in under_way], version__gt=0
                ).count()
                transaction.set_rollback(True)
            where = (send.__name__, address, response.status_code)
            assert response.status_code < 500, where
            assert not any(seed.encode() in response.content for seed in seeds), where
            if role != "owner":
                assert not touched, where
                is_private = world.secret.code in address or world.shared.code in address
                assert not is_private or response.status_code in (404, 405), where
            if address.startswith("/admin/") and response.status_code == 200 and role != "admin":
                assert role == "author", where
                assert address.startswith(AUTHORS_PAGES) or address in (
                    *ADMIN_SHELL,
                    "/admin/logout/",
                    "/admin/login/",
                ), where


# Four are on every page: the club, the inbox, the challenger shown from it, and who is waiting.
QUERIES = {
    "/": 16,
    "/practice/": 9,
    "/campaigns/": 10,
    "/campaign/": 15,
    "/campaign/shop/": 14,
    "/campaign/map/": 11,
    "/highscore/": 13,
    "/quests/": 25,
    "/medals/": 19,
    "/online/": 25,
    "/online/slow/": 13,
    "/events/": 11,
    "/inbox/": 8,
    "/players/": 11,
    "/players/rival/": 21,
    "/profile/": 20,
    "/manual/": 11,
}


def queries(action):
    with CaptureQueriesContext(connection) as made:
        action()
    statements = (query["sql"].lstrip("( ") for query in made)  # PostgreSQL brackets a union
    return sum(sql.split()[0] in ("SELECT", "INSERT", "UPDATE") for sql in statements)


def test_the_number_of_queries_for_each_main_page(world):
    client = signed_in(world.owner)
    assert {page: queries(lambda page=page: client.get(page)) for page in QUERIES} == QUERIES


def test_the_number_of_queries_for_a_table_and_a_move(world):
    client, match = signed_in(world.owner), world.live.match
    assert queries(lambda: client.get(world.secret.get_absolute_url())) == 7
    assert queries(lambda: post_move(client, world.secret, "end", version=0)) == 4
    mover = match.players[match.game.state.turn]
    visit = Visit(world.live.code, mover, signed_in(mover).session.session_key)
    assert queries(lambda: visit.hear({"move": "end", "match": match.code, "version": "0"})) == 5
    assert fresh(match).version == 1
