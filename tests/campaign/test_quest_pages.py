"""A quest's history, and the page that tells its author how players fare."""

from campaign.opponents.models import Opponent
from campaign.quests import history
from campaign.quests.models import Award, Like, Quest
from tests.support.factories import end_match, make_opponent, make_quest, play_quest
from tests.support.pages import form_on

MEDALS = [[], [("win_set_on_total", 20), ("never_bust", None)]]


def edit(client, quest, **changes):
    address = f"/admin/campaign/quest/{quest.pk}/change/"
    assert client.post(address, form_on(client.get(address)) | changes).status_code == 302


def restoring_the_first(client, quest):
    page = client.get(f"/admin/campaign/quest/{quest.pk}/history/")
    address = f"/admin/campaign/quest/{quest.pk}/restore/{history.versions(quest).last().pk}/"
    return address, form_on(page, address)


def test_the_history_says_who_changed_what(client, author):
    quest = make_quest(medals=MEDALS)
    edit(client, quest, title="Renamed", **{"medals-0-title": "First"})
    edit(client, quest)
    (latest, changes), (earliest, none) = client.get(
        f"/admin/campaign/quest/{quest.pk}/history/"
    ).context["rows"]
    assert (latest.revision.user, earliest.revision.user, none) == (author, None, None)
    assert changes == [
        ("Title", "Quest", "Renamed"),
        ("Copper medal", "Medal 1: Win the match.", "First: Win the match."),
    ]


def test_restoring_brings_back_a_deleted_medal_for_those_who_held_it(client, author):
    quest = make_quest(medals=MEDALS)
    play_quest(client, author, quest, "+1 stand")
    edit(client, quest, story="Other.", status="retired", **{"medals-1-DELETE": "on"})
    address, form = restoring_the_first(client, quest)
    _, older_page = restoring_the_first(client, quest)
    client.post(address, form)
    client.post(address, form)
    assert "has changed since that page" in client.post(address, older_page, follow=True).text
    quest.refresh_from_db()
    assert (quest.story, quest.status) == ("Once upon a table.", "retired")
    assert {m.challenge.asked for m in quest.medals.all()} == {a.asked for a in Award.objects.all()}
    assert history.versions(quest).count() == 3


def test_a_version_whose_opponent_is_gone_is_not_restored(client, author):
    quest = make_quest()
    edit(client, quest, opponent=make_opponent("other").pk, title="Renamed")
    Opponent.objects.filter(slug="host").delete()
    page = client.post(*restoring_the_first(client, quest), follow=True).text
    assert "opponent has been deleted" in page
    assert Quest.objects.get().title == "Renamed"


def test_one_quest_cannot_be_given_the_version_of_another(client, author):
    quest, other = make_quest(), make_quest("other")
    history.record(other)
    address = f"/admin/campaign/quest/{quest.pk}/restore/{history.versions(other).get().pk}/"
    assert client.post(address).status_code == 404


def test_the_figures_show_what_stops_people_and_leave_out_play_tests(client, author):
    quest = make_quest(medals=MEDALS)
    for moves in ("stand", "stand", "+1 stand", "end end"):
        play_quest(client, author, quest, moves)
    end_match(play_quest(client, author, quest, ""), won=False)
    play_quest(client, author, quest, "stand", play_test=True)
    Like.objects.create(player=author, quest=quest)
    page = client.get(f"/admin/campaign/quest/{quest.pk}/figures/").context
    assert [page[name] for name in ("attempts", "players", "wins", "likes")] == [5, 1, 3, 1]
    hard = page["medals"][1]
    assert (hard.players, hard.read) == ((1, 5), 4)
    assert hard.obstacles[0] == ("Win a set on exactly 20.", 3)
    assert len(page["matches"]) == 4
