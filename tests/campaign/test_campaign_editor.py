"""Writing, testing and checking a campaign in the admin."""

from datetime import timedelta

import pytest
from django.contrib.auth.models import Group
from django.core.management import CommandError, call_command
from django.utils import timezone

from campaign.balance.check import Subject, check
from campaign.journey import actions, trades
from campaign.journey.editor.tools import editor_url
from campaign.journey.faults import faults_in
from campaign.journey.models import Campaign, ShopCard, Stage, StageAward, Storyline
from campaign.journey.statistics import reach_by_stage
from campaign.journey.track import Track
from campaign.journey.ways import Ways
from campaign.opponents.models import Opponent
from game.engine.cards import CARDS
from tests.support.factories import end_match, make_member, make_storyline
from tests.support.pages import form_on


@pytest.fixture
def author(content, client, member):
    member.groups.add(Group.objects.get(name="Authors"))
    return client


def save(client, address, **changes):
    return client.post(address, form_on(client.get(address)) | changes, follow=True)


def add_stage(client, storyline, slug, **changes):
    address = f"/admin/campaign/stage/add/?campaign={storyline.pk}"
    usual = {"title": slug.title(), "slug": slug, "opponent": Opponent.objects.first().pk}
    return save(client, address, **usual | changes)


def test_saving_a_shipped_campaign_and_its_stages_unchanged_changes_nothing(author):
    story = Storyline.objects.get(slug="last-light")
    before = [list(each.values()) for each in (Stage.objects, ShopCard.objects)]
    for row in (*Storyline.objects.all(), *story.stages.all()[::2]):
        assert "errornote" not in save(author, editor_url(row)).text
    assert [list(each.values()) for each in (Stage.objects, ShopCard.objects)] == before
    assert Storyline.objects.get(slug="last-light").shop == story.shop


def test_stages_are_placed_linked_and_renamed(author):
    tale = make_storyline("tale", ["a", "c"])
    a, c = tale.stages.all()
    add_stage(author, tale, "b", comes_after=a.pk)
    save(author, editor_url(a), leads_to=["b", "c"])
    save(author, editor_url(c), slug="Z")
    assert list(tale.stages.values_list("slug", "leads_to")) == [
        ("a", ["b", "z"]),
        ("b", []),
        ("z", []),
    ]


def test_moving_one_half_of_a_choice_leaves_the_other_on_the_way(author):
    tale = make_storyline("tale", ["a", "b", {"slug": "c", "kind": "choice"}, "d"])
    _a, b, _c, d = tale.stages.all()
    save(author, editor_url(b), comes_after=d.pk, missing="9 and 10")
    assert [[stage.slug for stage in route] for route in Ways.of(tale).routes()] == [list("acdb")]


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"slug": "A"}, "has that id"),
        ({"leads_to": "a"}, "No way leads backwards"),
        ({"min_stake": 500}, "cannot be below the lowest"),
        ({"conditions-kind": "never_bust", "conditions-value": ""}, "passed in one match"),
        ({"missing": "5", "player_opening": 5}, "main deck has none"),
        ({"borrowed_deck": "+1"}, "exactly ten"),
        ({"borrowed_deck": "D " * 10, "barred": "D"}, "nothing to bar"),
        ({"medals-1-kind": "never_tie", "medals-1-value": ""}, "needs a title"),
        ({"medals-0-title": "One", "medals-1-title": "Two"}, "asks for the same"),
        ({"kind": "side", "is_ending": "on"}, "cannot end the campaign"),
        ({"after-who": "", "after-mood": "", "after-says": "x" * 999}, "the limit is 240"),
        ({"player_hand_size": "", "player_sets": "9", "purse": "-1"}, "valid choice"),
    ],
)
def test_a_stage_with_a_fault_is_refused_and_what_was_typed_stays(author, changes, why):
    tale = make_storyline("tale", ["a"])
    typed = {"before-who": "you", "before-mood": "glad", "before-says": "Kept <words>"}
    page = add_stage(author, tale, "b", **{k: v for k, v in changes.items() if k != "slug"} | typed)
    if "slug" in changes:
        page = add_stage(author, tale, changes["slug"], **typed)
        tale.stages.filter(slug="b").delete()
    assert why in page.text
    assert "Kept &lt;words&gt;" in page.text
    assert tale.stages.count() == 1


def test_a_save_over_someone_elses_is_refused_once(author):
    address = editor_url(make_storyline("tale", ["a"]).stages.get())
    form = form_on(author.get(address))
    save(author, address, title="Theirs")
    assert "changed elsewhere" in author.post(address, form | {"title": "Mine"}).text


def test_the_circuits_prices_are_edited_in_either_place_and_it_keeps_its_id(author):
    address = editor_url(Storyline.objects.get(slug="circuit"))
    prices = form_on(author.get(address))["shop-price"]
    assert "whole number" in save(author, address, **{"shop-price": ["x", *prices[1:]]}).text
    save(author, address, **{"shop-price": ["1,234", *prices[1:]]})
    assert trades.listings()[CARDS["+1"]].price == 1234
    assert "keeps its id" in save(author, address, slug="other").text
    assert author.post(address.replace("change", "delete"), {"post": "yes"}).status_code == 403


def test_a_duplicate_is_a_draft_with_stages_and_a_shop_of_its_own(author):
    circuit = Storyline.objects.get(slug="circuit")
    save(author, editor_url(circuit), _duplicate="")
    ShopCard.objects.update(price=1)
    copy = Storyline.objects.get(slug="circuit-2")
    assert (copy.status, copy.stages.count(), circuit.stages.count()) == ("draft", 21, 21)
    assert copy.listings[CARDS["+1"]].price == 40


def test_a_play_test_starts_anywhere_with_what_the_way_there_gives_and_leaves_no_trace(
    author, member
):
    story = Storyline.objects.get(slug="last-light")
    Storyline.objects.update(status="draft")
    track, address = Track(story, is_play_test=True), f"/admin/campaign/storyline/{story.pk}/"
    for slug in ("lost-property", "heavy-timber", "face-up"):
        stage = story.stages.get(slug=slug)
        page = save(author, editor_url(story), _play_test=stage.pk)
        assert page.context["stage"] == stage
        match = actions.start_match(member, 0, track=track, stage=stage)
    run = Campaign.objects.get()
    assert (run.level, run.credits > 1000) == (11, True)
    assert sum(card.is_yellow for card in run.holdings.cards) == 4
    end_match(match, won=True)
    assert "no finish on this list" in author.get(track.url()).text
    assert not StageAward.objects.exists()
    assert not any(reach.reached for reach in reach_by_stage(story).values())
    author.post(f"{address}delete/", {"post": "yes"})
    assert not Campaign.objects.exists()
    assert author.get(match.get_absolute_url()).status_code == 200


def test_authors_see_who_reaches_passes_and_gives_up(author):
    track = Track(make_storyline("tale", ["a", "b"]))
    for name, results in {"won": "11", "idle": "10", "quit": "10", "busy": "0"}.items():
        player = make_member(name)
        for result in results:
            end_match(actions.start_match(player, 0, track=track), won=result == "1")
        if name == "quit":
            actions.start_again(player, track=track)
    Campaign.objects.exclude(player__username="busy").update(
        played_at=timezone.now() - timedelta(days=15)
    )
    rows = author.get(editor_url(track.storyline)).context["stages"]
    assert [reach for *_rest, reach in rows] == [(4, 3, 0), (3, 1, 2)]
    stage = track.storyline.stages.first()
    refused = author.post(editor_url(stage).replace("change", "delete"), {"post": "yes"})
    assert "protected" in refused.text


def test_faults_that_need_no_playing_are_named(db):
    stages = [
        {"slug": "a", "prize_shelf": "Tin", "before": [{"who": "ghost", "says": "Boo"}]},
        {"slug": "b", "prize_cards": "D"},
        {"slug": "c", "kind": "choice", "leads_to": ["a"]},
        {"slug": "d", "is_ending": True},
        {"slug": "e", "kind": "side"},
        "f",
    ]
    assert faults_in(make_storyline("tale", stages)) == [
        "“A” opens the shelf “Tin”, which the shop does not have.",
        "“A” has lines for “ghost”, who is gone, so the narrator says them.",
        "“C” leads to “A”, which comes earlier, so that way is ignored.",
        "“E” cannot be reached: the campaign ends before it opens.",
        "“F” cannot be reached: no way leads to it.",
    ]


def test_the_check_finds_a_stage_that_drags_and_one_that_cannot_be_passed(db):
    never = [{"kind": "turns_at_most", "value": 1}]
    grind = {"slug": "grind", "goal": "purse", "purse": 100, "max_stake": 10, "skill": 0}
    tale = make_storyline("tale", [grind, {"slug": "wall", "conditions": never}, "end"])
    found = check(Subject.of(tale), 0)
    assert found["faults"] == ["“Wall” may be impossible: it was won in none of 48 matches."]
    assert [line[:20] for line in found["advice"]] == ["“Grind” drags on: it"]
    assert [row["id"] for row in found["stages"]] == ["grind", "wall", "end"]


def test_the_report_is_kept_and_says_when_it_is_out_of_date(author, monkeypatch):
    monkeypatch.setattr("campaign.balance.check.CHECK_SECONDS", 0)
    tale = make_storyline("tale", ["a"])
    address = f"/admin/campaign/storyline/{tale.pk}/check/"
    assert "Every stage can be reached and passed" in author.post(address, follow=True).text
    tale.stages.update(missing="10")
    assert "has changed since this check" in author.get(address).text


def test_the_check_command_fails_on_a_fault(content, capsys):
    make_storyline("tale", [{"slug": "a", "is_ending": True}, "b"])
    with pytest.raises(CommandError, match="Faults: 1"):
        call_command("campaigns", "check", "TALE", "--seconds", "1")
    assert "FAULT: “B” cannot be reached" in capsys.readouterr().out
    with pytest.raises(CommandError, match="No campaign has the id nope"):
        call_command("campaigns", "export", "nope")
