"""Whatever is thrown at a form, a socket, a record or a pack: a refusal, never a crash."""

import json
from contextlib import suppress

import yaml
from django.db import transaction
from hypothesis import given, settings
from hypothesis import strategies as st

from campaign.content.packs import export_pack, import_pack
from campaign.content.text import PackError
from campaign.journey.models import Stage, Storyline
from campaign.quests.models import Quest
from game.bots.players import bot_named
from game.engine.errors import PazaakError
from game.engine.files import decode, load_json, split_records
from game.engine.record import write_record
from game.engine.replay import finished_replay
from game.live.consumer import parse_message
from game.live.visits import Visit
from game.review.analysis import analyse
from game.tools.advise import answer
from game.tools.verify import verify
from tests.support.factories import make_member
from tests.support.live import signed_in
from tests.support.strategies import games

AWKWARD = [
    "",
    "0",
    "1",
    "2",
    "-1",
    "9" * 30,
    "1e9",
    "nan",
    "²",
    "\0",
    "on",
    "<b>",
    "%",
    "D",
    "±3",
    "end",
]
AWKWARD += ["+1 " * 10, "7 7 7 7 7", "2&4 D", "/ /", "x" * 3000, "table", "master", "play_card"]
words = st.sampled_from(AWKWARD) | st.text(max_size=12)
values = st.recursive(
    words | st.none() | st.booleans() | st.integers() | st.floats(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=2),
    max_leaves=4,
)
PLAYER_FIELDS = """move version stake opponent opponent_deck deck card owned confirmed clock flip
starter tiebreaker speed portrait username password password1 oldpassword login email record seat
before next stage for first_name second_name hands name notice challengers shown after"""
ADMIN_FIELDS = sorted({f.name for model in (Quest, Stage, Storyline) for f in model._meta.fields})
ADMIN_FIELDS += ["comes_after", "before-says", "before-who", "shop-price", "medals-0-title"]
ADMIN_FIELDS += [
    "name",
    "skill",
    "purse",
    "min_stake",
    "max_stake",
    "from_stake",
    "medals_needed",
    "upload",
    "checked",
    "pack",
    "medals-0-rank",
    "medals-0-title",
    "medals-0-conditions-kind",
    "medals-0-conditions-value",
    "q",
]
FORMSET = {"medals-TOTAL_FORMS": 1, "medals-INITIAL_FORMS": 0}


def damaged(draw, data):
    """The same structure, with one part of it replaced or taken out."""
    if not isinstance(data, dict | list) or not data or draw(st.integers(0, 9)) == 0:
        return draw(values)
    copy = data.copy()
    key = draw(st.sampled_from(list(copy) if isinstance(copy, dict) else range(len(copy))))
    if draw(st.integers(0, 9)) == 0:
        del copy[key]
    else:
        copy[key] = damaged(draw, copy[key])
    return copy


def throw_at(client, addresses, fields, examples, extra=None):
    @settings(max_examples=examples)
    @given(st.dictionaries(st.sampled_from(fields), words, min_size=len(fields) // 2))
    def throw(form):
        for address in addresses:
            for send in (client.get, client.post):
                with transaction.atomic():
                    status = send(address, form | (extra or {})).status_code
                    transaction.set_rollback(True)
                assert status < 500, address

    throw()


def test_players_forms(world):
    addresses = [a for a in world.addresses if not a.startswith("/admin/") and "logout" not in a]
    throw_at(signed_in(world.owner), addresses, PLAYER_FIELDS.split(), 8)


def test_authors_forms(world):
    admin = signed_in(make_member("admin", is_staff=True, is_superuser=True))
    forms = (
        "quest/add/",
        "quest/preview/",
        "quest/import/",
        "opponent/add/",
        "chapter/add/",
        "tier/add/",
        "storyline/add/",
        f"stage/add/?campaign={world.story.pk}",
    )
    throw_at(admin, [f"/admin/campaign/{form}" for form in forms], ADMIN_FIELDS, 20, FORMSET)


def test_socket_messages(world):
    visit = Visit(world.live.code, world.owner, signed_in(world.owner).session.session_key)
    keys = st.sampled_from(
        ["move", "match", "version", "phrase", "beat", "page", "calm", "rematch"]
    )

    @given(st.dictionaries(keys, values).map(json.dumps) | words)
    def throw(text):
        if (message := parse_message(text)) is not None:
            reply, news = visit.hear(message)
            assert reply.encode() or news or "beat" in message

    throw()


@settings(max_examples=400)
@given(games(), st.data())
def test_records(game, data):
    record = damaged(data.draw, write_record(game) | {"side_decks": None, "resigned": None})
    with suppress(PazaakError):
        assert verify(record).commitment
    with suppress(PazaakError):
        assert answer(bot_named("amateur"), record)["move"]
    with suppress(PazaakError):
        match = finished_replay(record)
        assert analyse(match.steps, match.winner).summary(0)


@given(st.binary(max_size=40) | words.map(str.encode))
def test_files_of_records(saved):
    with suppress(PazaakError):
        for line, text in split_records(decode(saved)):
            load_json(text, line)


def test_packs(content):
    pack = yaml.safe_load(export_pack(Quest.objects.filter(slug="closing-time")))

    @settings(max_examples=300)
    @given(st.data())
    def throw(data):
        try:
            import_pack(yaml.safe_dump(damaged(data.draw, pack)).encode(), dry_run=True)
        except PackError as refusal:
            assert all(refusal.problems)

    throw()
