"""The mending of medals, on rows that the kept site does not have."""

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


def medals_that_share_a_rank_but_differ_are_all_kept(quest, apps):
    for rank, title in zip([1, 1, 2, 2, 3, 4, 4], "ABCDEFF", strict=True):
        solution = (
            {"moves": "stand"} if apps.get_model("campaign.Medal").objects.count() == 6 else None
        )
        apps.get_model("campaign.Medal").objects.create(
            quest_id=quest, rank=rank, title=title, solution=solution
        )
    yield
    assert list(
        Medal.objects.filter(title__in="ABCDEF")
        .order_by("title")
        .values_list("title", "rank", "quest__status")
    ) == [
        ("A", 1, "published"),
        ("B", 5, "published"),
        ("C", 2, "published"),
        ("D", 2, "draft"),
        ("E", 3, "published"),
        ("F", 4, "published"),
    ]
    assert Medal.objects.get(title="F").solution


def an_award_is_tied_to_what_its_attempt_asked_even_if_the_medal_was_edited_since(quest, apps):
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
    yield
    assert Award.objects.get().asked == "win tie_a_set"


def tallies_and_titles_keep_their_meaning_without_their_english(quest, apps):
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
    yield
    assert Tally.objects.get(asked=Medal.objects.get(quest=quest).challenge.asked).attempts == 2
    assert Tally.objects.count() == 3
    Match.objects.update(title="")
    assert [
        mode_of(match).title(match) for match in Match.objects.exclude(mode="").order_by("id")
    ] == list(titles)


def test_each_of_those(transactional_db):
    """Each stores its rows and yields, so that all share one migration, which is slow."""
    cases = (
        medals_that_share_a_rank_but_differ_are_all_kept,
        an_award_is_tied_to_what_its_attempt_asked_even_if_the_medal_was_edited_since,
        tallies_and_titles_keep_their_meaning_without_their_english,
    )
    quests = [make_quest(f"quest-{number}", medals=()).pk for number in range(len(cases))]
    apps = migrate("0002_check_report_and_asked")
    try:
        begun = [case(quest, apps) for case, quest in zip(cases, quests, strict=True)]
        for case in begun:
            next(case)
    finally:
        migrate()
    assert [next(case, "passed") for case in begun] == ["passed"] * 3
