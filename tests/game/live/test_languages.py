"""The viewers of one table may each read another language."""

import re

import pytest
from django.utils import translation

from game.live import languages, messages
from game.live.visits import Visit
from game.table.shown_match import shown_match
from tests.support.factories import make_member
from tests.support.live import seated_table, signed_in
from tests.support.positions import deal
from tests.support.pseudo_language import disguised


@pytest.fixture
def table(member):
    table = seated_table(member, make_member("malak"), deal("1", "1", hand="+1", draws="1 2 2"))
    yield table
    languages.forget(table.code)


def visitor(table, seat, language):
    player = table.match.players[seat]
    return Visit(table.code, player, signed_in(player).session.session_key, language)


def end_turn(table):
    return (
        visitor(table, 0, "en")
        .hear({"move": "end", "match": table.match.code, "version": "0"})
        .news
    )


def test_each_seat_is_rendered_in_its_own_language_and_no_cache_mixes_them(table, pseudo_language):
    languages.note(table.code, table.player0_id, "en")
    languages.note(table.code, table.player1_id, pseudo_language)
    mover, other, _ = end_turn(table)["html"]
    assert ("You end the turn" in mover, "End turn" in mover, re.search("[α-ω]", mover)) == (
        True,
        True,
        None,
    )
    assert (disguised("End turn") in other, "End turn" in other) == (True, False)


def test_a_socket_in_another_process_retells_news_that_it_cannot_read(table, pseudo_language):
    news, other = end_turn(table), visitor(table, 1, pseudo_language)
    assert messages.is_readable(news, table.player1_id, "en")
    assert not messages.is_readable(news, table.player1_id, pseudo_language)
    retold = other.retell(news)
    assert ('data-from="0" data-to="1"' in retold, disguised("Your turn") in retold) == (True, True)
    for sent in ("good-luck", "Good luck!"):
        said = visitor(table, 0, "en").hear({"phrase": sent}).news
        assert f'data-side="far" data-phrase="{disguised("Good luck!")}"' in other.retell(said)


def test_a_title_is_stored_in_english_and_shown_in_the_readers_language(member, pseudo_language):
    with translation.override(pseudo_language):
        match = seated_table(member, make_member("malak")).match
        assert (match.title, shown_match(match, 0).title) == (
            "Ranked match",
            disguised("Ranked match"),
        )


@pytest.mark.parametrize("query", [b"", b"language=xx", b"language=../en", b"\xff"])
def test_a_socket_that_names_no_language_of_ours_reads_english(query):
    assert languages.asked_for(query) == "en"
