"""The mending of medals, on rows that the kept site does not have."""

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from campaign.quests.models import Award, Medal, Tally
from game.models import Match
from game.modes import mode_of
from tests.support.factories import make_member, make_quest

TIE, BUST = ([{"kind": kind, "value": None}] for kind in ("tie_a_set", "never_bust"))


def migrate(target=None):
    executor = MigrationExecutor(connection)
    targets = [("campaign", target)] if target else executor.loader.graph.leaf_nodes()
    return executor.migrate(targets).apps


@pytest.fixture
def old(transactional_db):
    """A quest with no medals, and the models of before the mending."""
    quest = make_quest(medals=())
    yield quest.pk, migrate("0002_check_report_and_asked")
    migrate()


def test_medals_that_share_a_rank_but_differ_are_all_kept(old):
    quest, apps = old
    for rank, title in zip([1, 1, 2, 2, 3, 4, 4], "ABCDEFF", strict=True):
        solution = (
            {"moves": "stand"} if apps.get_model("campaign.Medal").objects.count() == 6 else None
        )
        apps.get_model("campaign.Medal").objects.create(
            quest_id=quest, rank=rank, title=title, solution=solution
        )
    migrate()
    assert list(Medal.objects.order_by("title").values_list("title", "rank", "quest__status")) == [
        ("A", 1, "published"),
        ("B", 5, "published"),
        ("C", 2, "published"),
        ("D", 2, "draft"),
        ("E", 3, "published"),
        ("F", 4, "published"),
    ]
    assert Medal.objects.get(title="F").solution


def test_an_award_is_tied_to_what_its_attempt_asked_even_if_the_medal_was_edited_since(old):
    quest, apps = old
    own = {"player_id": make_member("revan").pk, "quest_id": quest}
    match = apps.get_model("game.Match").objects.create(deal={})
    challenges = [{"rank": 1, "title": "Then", "conditions": TIE}]
    apps.get_model("campaign.Attempt").objects.create(
        match=match, challenges=challenges, new_ranks=[1], **own
    )
    apps.get_model("campaign.Award").objects.create(rank=1, title="Then", **own)
    apps.get_model("campaign.Medal").objects.create(
        quest_id=quest, rank=1, title="Then", conditions=BUST
    )
    migrate()
    assert Award.objects.get().asked == "win tie_a_set"


def test_tallies_and_titles_keep_their_meaning_without_their_english(old):
    quest, apps = old
    conditions = [
        *TIE,
        {"kind": "sets_lost_at_most", "value": 0},
        {"kind": "rescues_at_least", "value": 2},
    ]
    apps.get_model("campaign.Medal").objects.create(quest_id=quest, rank=1, conditions=conditions)
    for attempts, text in enumerate(
        (
            "Win the match.",
            "Never go bust.",
            "Tie a set, lose no set and come back from over 20 twice.",
        )
    ):
        apps.get_model("campaign.Tally").objects.create(
            quest_id=quest, rank=1, text=text, attempts=attempts
        )
    titles = {
        "Level 12 · Nar · Shaddaa · Campaign": "campaign",
        "Level 3 · Campaign": "campaign",
        "Daily · The Brink": "daily",
        "Play test · The Brink": "quest",
        "The Brink": "quest",
        "The double": "tutorial",
    }
    for title, mode in titles.items():
        apps.get_model("game.Match").objects.create(deal={}, mode=mode, title=title)
    migrate()
    assert Tally.objects.get(asked=Medal.objects.get().challenge.asked).attempts == 2
    assert Tally.objects.count() == 3
    Match.objects.update(title="")
    assert [mode_of(match).title(match) for match in Match.objects.order_by("id")] == list(titles)
