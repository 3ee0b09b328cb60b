import re
from datetime import timedelta
from functools import partial
from urllib.request import ProxyHandler, build_opener

import pytest
from django.utils import timezone
from websockets.exceptions import ConnectionClosed, InvalidStatus

from accounts.models import Notice, Player
from game import matches
from game.engine.moves import END
from game.live import actions
from game.live.models import LiveTable
from tests.support.factories import fresh, make_member
from tests.support.live import Socket, run_out_the_clock, seated_table, signed_in, slow_table
from tests.support.positions import deal
from tests.support.pseudo_language import disguised
from tests.support.server import Server

OPENING = deal("5", "6", hand="+1 +2", their_hand="-1 -2", draws="3 4 2")


@pytest.fixture(scope="module")
def server(django_db_setup):
    with Server.on_test_database() as running:
        yield running
        assert "Traceback" not in running.log


@pytest.fixture
def players(transactional_db):
    return make_member("revan"), make_member("malak")


@pytest.fixture
def sit(server):
    sockets = []

    def open_socket(*arguments, **options):
        sockets.append(Socket(server, *arguments, **options))
        return sockets[-1]

    yield open_socket
    for socket in sockets:
        socket.connection.close()


@pytest.mark.parametrize("is_slow", [False, True])
def test_no_byte_to_the_opponent_or_a_spectator_depends_on_hidden_cards(
    players, sit, client, is_slow
):
    clients = [*map(signed_in, players), None]

    def everything_sent(hand, later_draws, seed):
        position = deal(
            "5", "6", hand=hand, their_hand="-1", draws=f"3 4 2 {later_draws}", seed=seed
        )
        later = timezone.now() + timedelta(hours=1)  # so that nobody is ever reported away
        stamps = {"seen0": later, "seen1": later, "watched_at": later}
        seat_them = slow_table if is_slow else partial(seated_table, clock=120)
        table = seat_them(*players, position, **stamps)
        mover, opponent, spectator = sockets = [sit(table, each) for each in clients]
        for version, (who, move) in enumerate([(mover, "+1"), (mover, "end"), (opponent, "end")]):
            who.send(move=move, match=table.match.code, version=version)
            # In step, because one's own update can overtake another's that came through Redis.
            for socket in sockets:
                socket.until(f'data-to="{version + 1}"')
        sent = []
        for socket, browser in ((opponent, clients[1]), (spectator, client)):
            socket.beat(version=0)
            sent += [text for text in socket.received if "data-ping" not in text]
            lists = ("/online/slow/", "/inbox/", "/players/revan/")
            for path in (
                table.get_absolute_url(),
                f"/match/{table.match.code}/record.json",
                *lists,
            ):
                sent.append(browser.get(path).text)
        table.delete()
        table.match.delete()
        Notice.objects.all().delete()
        text = "".join(sent).replace(table.code, "").replace(table.match.code, "")
        assert seed not in text
        assert "minus 1" not in "".join(spectator.received)
        tokens_hash_and_clock = r'\b\w{64}\b|Deal \w{12}|data-left="\d+"'
        return re.sub(tokens_hash_and_clock, "", text)

    assert everything_sent("+1 D", "1 1", "first-seed") == everything_sent(
        "+1 ±6", "9 8", "other-seed"
    )


def test_two_tabs_make_one_move_and_both_see_it(players, sit):
    table = seated_table(*players, OPENING)
    tabs = [sit(table, signed_in(players[0])) for _ in range(2)]
    for tab in tabs:
        tab.send(move="end", match=table.match.code, version=0)
    for tab in tabs:
        tab.until('data-to="1"')
    assert fresh(table.match).moves == "end"


def test_a_lost_update_heals_at_the_next_heartbeat(players, sit):
    table = seated_table(*players, OPENING)
    late = sit(table, signed_in(players[1]))
    matches.play(table.match, 0, 0, END)  # stored, with no news sent
    assert 'data-from="" data-to="1"' in late.beat(version=0)
    assert "data-from" not in late.beat()


def test_the_server_keeps_the_clock(players, sit):
    table = seated_table(*players, OPENING)
    socket = sit(table, signed_in(players[0]))
    run_out_the_clock(table)
    assert "Your time ran out" in socket.until('data-to="1"')


def test_bad_messages_get_an_error_and_harm_nothing(players, sit):
    table = seated_table(*players, OPENING)
    mover, waiter, spectator = (sit(table, c) for c in (*map(signed_in, players), None))
    aimed = {"match": table.match.code, "version": 0}
    for raw in ("{", "[]", "[" * 1999, b"\0", "x" * 2001, "{}", '{"move": {"a": 1}}'):
        mover.connection.send(raw)
        mover.until("data-error")
    for socket, message, why in (
        (waiter, {"move": "end"}, "not your turn"),
        (spectator, {"move": "end"}, "not playing"),
        (mover, {"move": "-1"}, "no -1 in the hand"),
        (mover, {"phrase": "<b>rude</b>"}, "ready phrases"),
        (spectator, {"phrase": "Ouch."}, "Only the players"),
    ):
        socket.send(**message, **aimed)
        assert why in socket.until("data-error")
    mover.move("end")
    assert fresh(table.match).moves == "end"


def test_a_flood_is_refused_and_then_cut_off(players, sit):
    socket = sit(seated_table(*players, OPENING))
    with pytest.raises(ConnectionClosed) as closed:
        for _ in range(450):
            socket.connection.send("{")
        socket.until("never sent")
    assert closed.value.rcvd.code == 4429


def test_updates_are_compressed_only_for_a_client_that_offers_it(players, sit):
    table = seated_table(*players, OPENING)
    mover = sit(table, signed_in(players[0]))
    plain = sit(table, signed_in(players[1]), compression=None)
    agreed = [each.connection.protocol.extensions for each in (mover, plain)]
    assert [[extension.name for extension in each] for each in agreed] == [
        ["permessage-deflate"],
        [],
    ]
    assert "You end the turn" in mover.move("end")
    assert "revan ends the turn" in plain.until('data-to="1"')


def test_only_a_long_update_is_worth_compressing(players, sit):
    low_cards = deal("10", "10 9!", hand="-1", their_hand="-1", draws="10 / 1 1 1 1 2 2 2 2 3")
    table = seated_table(*players, low_cards)
    Player.objects.update(auto_draw=True)
    socket = sit(table, signed_in(players[0]))
    (deflate,), were_compressed = socket.connection.protocol.extensions, {}
    inflate = deflate.decode

    def decode(frame, **limits):
        inflated = inflate(frame, **limits)
        were_compressed[bytes(inflated.data).decode(errors="replace")] = frame.rsv1
        return inflated

    deflate.decode = decode
    assert were_compressed[socket.move("stand")]
    assert not were_compressed[socket.beat()]


@pytest.mark.parametrize("compression", ["deflate", None])
def test_an_oversized_message_closes_the_socket(players, sit, compression):
    socket = sit(seated_table(*players, OPENING), compression=compression)
    with pytest.raises(ConnectionClosed):
        socket.connection.send("x" * 100_000)
        socket.until("never sent")


@pytest.mark.parametrize("origin", ["http://example.org", "http://127.0.0.1:1", "null"])
def test_another_origin_is_refused(players, sit, origin):
    with pytest.raises(InvalidStatus):
        sit(seated_table(*players), signed_in(players[0]), origin=origin)


@pytest.mark.parametrize("how", ["sign out", "ban"])
def test_a_socket_stops_obeying(players, sit, how):
    table, client = seated_table(*players, OPENING), signed_in(players[0])
    socket = sit(table, client)
    if how == "sign out":
        client.post("/accounts/logout/")
    else:
        Player.objects.update(is_active=False)
    with pytest.raises(ConnectionClosed):
        socket.move("end")
    assert fresh(table.match).version == 0


def test_on_a_lan_invitations_carry_the_lan_address(players):
    with Server.on_test_database("--lan", "--interface", "127.0.0.2") as lan:
        assert "* loopback" in lan.banner
        assert "█" in lan.banner
        table, host = actions.open_table(players[0], "private"), signed_in(players[0])
        browser = build_opener(ProxyHandler({}))
        browser.addheaders = [("Cookie", f"pazaak_session={host.session.session_key}")]
        page = (
            browser.open(f"http://127.0.0.1:{lan.port}{table.get_absolute_url()}").read().decode()
        )
        assert f'value="http://127.0.0.2:{lan.port}/t/{table.code}/"' in page
        assert "Open all cards" in page
        Socket(lan, table).connection.close()


def test_lan_tables_keep_one_starter_and_may_open_all_cards(client, member, settings):
    settings.ON_LAN = True
    link = client.post("/online/friend/").url
    assert LiveTable.objects.get().rules.starter == "fixed"
    client.post(f"{link}terms/", {"clock": 30, "all_cards": "on"})
    assert len(actions.deck_choice(LiveTable.objects.get(), None)[1].copies) == 23


def test_someone_who_gave_up_a_seat_does_not_get_the_next_occupants_hand(players, sit):
    earlier = make_member("earlier")
    table = actions.open_table(players[0], "private")
    actions.join(table, earlier)
    lingering = sit(table, signed_in(earlier))
    lingering.send(beat=1)
    lingering.until("data-go")
    LiveTable.objects.all().delete()
    table = seated_table(*players, OPENING, code=table.code, watched_at=timezone.now())
    sit(table, signed_in(players[0])).move("end")
    assert "hand-" not in lingering.until('data-to="1"')


def test_two_tabs_of_one_player_each_get_every_move_in_their_own_language(
    players, sit, pseudo_language
):
    table, other = seated_table(*players, OPENING), signed_in(players[1])
    mover = sit(table, signed_in(players[0]))
    foreign, english = sit(table, other, language=pseudo_language), sit(table, other)
    mover.move("end")
    english.move("end")
    for version in (1, 2):
        update = foreign.until(f'data-from="{version - 1}" data-to="{version}"')
        assert (disguised("Your turn") in update, "turn<" in update) == (version == 1, False)
    assert "You end the turn" in english.received[-1]
