"""The mending of medals, on rows that the kept site does not have."""

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from campaign.models import Award, Medal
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
