import re

import pytest

from accounts.models import Player
from accounts.players import delete_player
from game.engine.twists import Twists
from game.live.models import Standing
from game.models import Match
from game.one_device import actions
from game.puzzles.models import Mistake
from game.review.stored import analysis_of
from tests.support.factories import HTMX, fresh, play_badly
from tests.support.positions import deal

NAMES = ("Ann", "Ben")


def post(client, match, action, **fields):
    fields = {"version": fresh(match).version} | fields
    return client.post(f"/match/{match.code}/shared/{action}/", fields, headers=HTMX).text


def start(member, hand="+1 D", their_hand="-1 ±6", draws="3 4 2 1", **changes):
    dealt = deal("10", "10", hand=hand, their_hand=their_hand, draws=draws)._replace(**changes)
    old = actions.under_way(member)
    return actions.start(member, NAMES, dealt, old.code if old else "")


def test_no_byte_depends_on_the_hand_of_whoever_is_not_looking(client, member):
    def sent(**hidden):
        match = start(member, **hidden)

        def page():
            return client.get(match.get_absolute_url(), follow=True).text

        steps = {
            "page": page(),
            "Ann looks": post(client, match, "look"),
            "Ann plays": post(client, match, "move", move="+1"),
            "Ann passes": post(client, match, "move", move="end"),
            "reloaded": page(),
            "pressed twice": post(client, match, "move", move="end", version=1),
            "an old curtain": post(client, match, "look", version=0),
            "refused": post(client, match, "move", move="+5"),
            "caught up": client.get(f"/match/{match.code}/shared/?version=0", headers=HTMX).text,
            "Ben looks": post(client, match, "look"),
        }
        tokens_and_hash = rf"\b\w{{64}}\b|{match.code}"
        return {name: re.sub(tokens_and_hash, "", text) for name, text in steps.items()}

    def depending_on(**hidden):
        return {name for name, text in sent(**hidden).items() if text != usual[name]}

    usual = sent()
    assert depending_on(hand="+1 ±3") == {"Ann looks", "Ann plays"}
    assert depending_on(their_hand="+4 2&4") == {"Ben looks"}
    assert depending_on(draws="3 4 9 9", seed="other") == set()
    first_frame = usual["Ann passes"].split("</template>")[0]
    assert first_frame.count('aria-label="no card"') == 4
    assert all(
        "Pass to Ben" in usual[name] for name in ("Ann passes", "reloaded", "an old curtain")
    )


def test_open_hands_need_no_curtain(client, member):
    match = start(member, twists=Twists((True, True)))
    update = post(client, match, "move", move="end")
    assert "Pass to" not in update
    last = update.split("<template")[-1]
    assert re.search('id="near-name">(.*?)<', last)[1] == "Ben"
    assert ('value="-1"' in last, "backs faces" in last) == (True, True)


def test_the_set_up_keeps_names_as_text_and_never_loses_a_match_unasked(client, db):
    form = {"first_name": " <b>Ann\u202e\n Lee ", "second_name": "Ben", "second_deck": "starter"}
    for _press in range(2):
        page = client.post("/online/one-device/", form, follow=True).text
    match = Match.objects.get()
    assert (match.names, "<b>Ann" in page) == (("<b>Ann Lee", "Ben"), False)
    assert match.game.deal.decks[0] != match.game.deal.decks[1]
    for changed, why in (("BEN", "different names"), ("", "required"), ("Cy", "under way")):
        page = client.post("/online/one-device/", form | {"first_name": changed})
        assert why in page.text
    client.post("/online/one-device/", form | {"first_name": "Cy", "gives_up": match.code})
    assert [each.ending for each in Match.objects.order_by("pk")] == ["resigned", ""]


def test_whoever_is_to_move_is_the_one_who_quits(client, member):
    post(client, match := start(member), "move", move="end")
    page = client.post(f"/match/{match.code}/quit/", follow=True).text
    assert ("Ben quit the match." in page, "Ann wins the match" in page) == (True, True)


@pytest.mark.django_db(transaction=True)
def test_nothing_is_at_stake_or_on_show_and_it_goes_with_the_account(client, member):
    client.post("/online/one-device/", {"first_name": "Ann", "second_name": "Ben"})
    analysis_of(match := play_badly(Match.objects.get()))
    assert not (Standing.objects.exists() or Mistake.objects.exists())
    assert match.code not in client.get("/players/revan/").text
    assert client.get(f"/match/{match.code}/record.json").json()["names"] == list(NAMES)
    assert "Your decisions" not in client.get(f"/match/{match.code}/review/").text
    delete_player(Player.objects.get())
    assert not Match.objects.exists()
