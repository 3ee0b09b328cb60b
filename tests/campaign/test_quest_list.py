from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaign.quests.models import Quest
from campaign.quests.models.authored import today
from tests.support.factories import make_quest, play_quest


def listed(client, **query):
    sections = client.get("/quests/", query).context["sections"]
    return [entry.quest.slug for section in sections for entry in section.entries]


def test_quests_are_found_by_their_words_their_kind_and_your_medals(client, member):
    play_quest(client, member, make_quest("won", byline="Bastila"), "stand")
    play_quest(client, member, make_quest("half", medals=[[], [("tie_a_set", None)]]), "stand")
    make_quest("fresh", draws="", story="A DUSTY road.")
    make_quest("hidden", status="draft", story="A dusty draft.")
    assert listed(client, q=" road  dusty") == listed(client, kind="mid-match") == ["fresh"]
    assert listed(client, q="bastila") == listed(client, medals="all") == ["won"]
    assert listed(client, medals="left", kind="puzzle") == ["half"]
    assert listed(client, medals="none") == ["fresh"]


@pytest.mark.parametrize(
    ("kind", "tag"),
    [
        *[("puzzle", "Puzzle"), ("mid-match", "Mid-match"), ("limited", "Limited cards")],
        *[("rules", "House rules"), ("twist", "Twist")],
    ],
)
def test_each_filter_agrees_with_the_tag_on_the_tiles(client, content, kind, tag):
    tagged = {quest.slug for quest in Quest.objects.all() if tag in quest.tags}
    assert set(listed(client, kind=kind)) == tagged != set()


def test_more_words_in_a_search_make_no_more_queries(client, member, django_assert_num_queries):
    make_quest("fresh", draws="", story="A long and dusty road.")
    listed(client, q="road")
    with CaptureQueriesContext(connection) as one_word:
        listed(client, q="road")
    with django_assert_num_queries(len(one_word)):
        assert listed(client, q="long dusty road") == ["fresh"]


@pytest.mark.parametrize("query", [{"kind": "nonsense"}, {"q": "x" * 101}])
def test_a_bad_search_says_what_is_wrong(client, db, query):
    assert 'role="alert"' in client.get("/quests/", query).text


def test_every_quest_is_on_exactly_one_page(client, db):
    slugs = [make_quest(f"quest-{number}").slug for number in range(65)]
    assert listed(client) + listed(client, page=2) == slugs
    assert listed(client, page="²") == listed(client, page=-1) == slugs[:60]


def test_a_quest_is_hidden_until_its_release_and_then_new_for_a_while(client, db):
    address = make_quest(released_on=today() + timedelta(1)).get_absolute_url()
    assert (listed(client), client.get(address).status_code) == ([], 404)
    for days_ago, is_new in ((0, True), (60, False)):
        Quest.objects.update(released_on=today() - timedelta(days_ago))
        assert listed(client) == ["quest"]
        assert bool(client.get("/quests/").context["fresh"]) is is_new


def test_publishing_marks_a_quest_as_new(client, admin_client):
    form = {"action": "publish", "_selected_action": make_quest(status="draft").pk}
    admin_client.post("/admin/campaign/quest/", form)
    assert listed(client, kind="new") == ["quest"]
