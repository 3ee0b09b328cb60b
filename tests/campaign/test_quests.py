import pytest
from django.contrib.auth.models import Group
from django.core.exceptions import ValidationError

from campaign.quests import actions
from campaign.quests.authoring import duplicate
from campaign.quests.models import Award, Chapter, Medal, MedalCount, Quest
from game.models import Match
from tests.support.factories import make_quest, play_quest, post_move

MEDALS = [[], [("win_set_on_total", 20)], [("hand_cards_at_most", 0)]]


def test_medals_add_up_over_attempts_and_are_awarded_once(client, member):
    quest = make_quest(medals=MEDALS)
    assert play_quest(client, member, quest, "stand").attempt.new_ranks == [1, 3]
    assert play_quest(client, member, quest, "+1 stand").attempt.new_ranks == [2]
    assert play_quest(client, member, quest, "stand").attempt.new_ranks == []
    assert Award.objects.count() == MedalCount.objects.get().medals == 3
    assert sorted(quest.tallies.values_list("earned", "attempts")) == [(1, 3), (2, 3), (3, 3)]


def test_the_table_knows_which_medals_are_already_held(client, member):
    quest = make_quest(medals=MEDALS)
    play_quest(client, member, quest, "stand")
    goals = actions.goals(play_quest(client, member, quest, ""))
    assert [goal.is_held for goal in goals] == [True, False, True]


def test_publishing_warns_of_a_medal_with_no_solution(admin_client):
    form = {"action": "publish", "_selected_action": make_quest(status="draft").pk}
    page = admin_client.post("/admin/campaign/quest/", form, follow=True).text
    assert "no known solution for: Medal 1" in page


def test_every_medal_needs_the_win(client, member):
    match = play_quest(client, member, make_quest(medals=MEDALS), "end end")
    assert {goal.status for goal in actions.goals(match)} == {"missed"}
    assert not Award.objects.exists()


def test_a_goal_is_missed_as_soon_as_it_is_broken(client, member):
    goals = actions.goals(play_quest(client, member, make_quest(medals=MEDALS), "+1"))
    assert [goal.status for goal in goals] == ["open", "open", "missed"]
    assert goals[2].note == "You played one hand card."


def test_editing_or_retiring_a_quest_changes_no_attempt_and_no_medal(client, member):
    quest = make_quest(medals=MEDALS)
    match = play_quest(client, member, quest, "+1")
    Medal.objects.all().delete()
    Quest.objects.update(status="retired", opponent_board="10 10")
    post_move(client, match, "stand")
    assert sorted(Award.objects.values_list("title", flat=True)) == ["Medal 1", "Medal 2"]
    assert "no longer open" in client.post(f"{match.get_absolute_url()}restart/", follow=True).text


def test_a_rewritten_medal_is_shown_as_won_and_gets_a_new_success_rate(
    client, admin_client, member
):
    quest = make_quest(medals=[[("hand_cards_at_most", 0)]])
    play_quest(client, member, quest, "stand")
    assert "100%" in admin_client.get("/admin/campaign/quest/").text
    Medal.objects.update(title="Rewritten", conditions=[{"kind": "tie_a_set", "value": None}])
    assert "Play no hand card." in client.get(quest.get_absolute_url()).text
    assert "Rewritten" not in client.get("/quests/").text
    assert "100%" not in admin_client.get("/admin/campaign/quest/").text


def test_a_puzzle_begins_alike_even_if_its_author_fixed_only_the_draws(db):
    quest = make_quest(opponent_stood=False, draws="1 2 / 3 4")
    deals = [quest.setup.deal(seed, (), quest.opponent.cards) for seed in "abcdef"]
    assert len({(deal.hands, deal.starter(0), deal.starter(1)) for deal in deals}) == 1


def test_a_medal_that_needs_a_lower_total_needs_a_card_for_it(db):
    medal = make_quest(player_hand="+1 D", medals=[[("rescue_from", 22)]]).medals.get()
    with pytest.raises(ValidationError, match="card that lowers"):
        medal.clean()


def test_a_draft_is_invisible(client, db):
    quest = make_quest("secret", status="draft")
    assert "Secret" not in client.get("/quests/").text
    assert client.post(quest.get_absolute_url()).status_code == 404


def test_a_limited_quest_refuses_other_cards(client, db):
    quest = make_quest(player_hand="", pool="+1 " * 10)
    refused = client.post(quest.get_absolute_url(), {"deck": "+1 " * 9 + "D"})
    assert "D is not available here" in refused.text
    assert not Match.objects.exists()


def test_a_quest_that_ends_before_the_player_moves_is_settled(member):
    quest = make_quest(player_board="1 1 1 1 2 2 2 2", draws="3")
    assert actions.start_attempt(member, quest).winner == 0
    assert Award.objects.count() == 1


def test_validation_lists_everything_under_its_field(db):
    quest = make_quest(
        player_sets=3,
        player_board="10 9 8",
        opponent_board="7 7 +9",
        player_hand="",
        pool="+1 +2",
        draws="7 7 7 7 7",
    )
    with pytest.raises(ValidationError) as raised:
        quest.full_clean()
    assert {"player_sets", "player_board", "opponent_board", "pool", "draws"} <= set(
        raised.value.message_dict
    )


def test_a_chapter_opens_with_medals_and_asks_for_no_more_than_can_be_earned(client, member):
    first = make_quest("first", medals=MEDALS[:2])
    chapter = Chapter.objects.create(slug="later", title="Later", medals_needed=50, order=1)
    later = make_quest("later", chapter=chapter).get_absolute_url()
    assert "Earn two more medals to open Later" in client.post(later, follow=True).text
    play_quest(client, member, first, "+1 stand")
    assert "/match/" in client.post(later).url


def test_authors_may_edit_content_and_nothing_else(client, author):
    for path, status in {"campaign/quest": 200, "accounts/player": 403, "auth/group": 403}.items():
        assert client.get(f"/admin/{path}/").status_code == status


def test_leaving_the_authors_closes_the_admin(client, author):
    author.groups.remove(Group.objects.get(name="Authors"))
    assert client.get("/admin/").status_code == 302


def test_a_play_test_earns_nothing_and_leaves_a_solution(transactional_db, client, author):
    quest = make_quest(status="draft", medals=MEDALS)
    client.post("/quests/quest/play-test/")
    post_move(client, Match.objects.get(), "stand")
    assert [bool(medal.solution) for medal in quest.medals.all()] == [True, False, True]
    assert not Award.objects.exists()
    assert not quest.tallies.exists()
    solution = f"/admin/campaign/quest/solution/{quest.medals.first().pk}/"
    assert client.get(solution).status_code == 200
    client.logout()
    assert (
        client.get(solution).status_code
        == client.post("/quests/quest/play-test/").status_code
        == 302
    )


def test_a_duplicate_is_a_draft_with_the_same_medals(db):
    copy = duplicate(make_quest(medals=MEDALS))
    assert (copy.slug, copy.status, copy.medals.count()) == ("quest-2", "draft", 3)
    assert Medal.objects.count() == 6


def test_the_editor_lists_every_fault_and_keeps_what_was_typed(client, author):
    form = {"title": "Typed", "story": "Kept.", "player_sets": 3, "player_board": "7 7 7 7 7"}
    form |= {"player_hand": "+1", "medals-TOTAL_FORMS": 6, "medals-INITIAL_FORMS": 0}
    form |= {f"medals-{n}-title": f"Medal {n}" for n in range(6)}
    form |= {"medals-0-conditions-kind": "play_card", "medals-0-conditions-value": "D"}
    page = client.post("/admin/campaign/quest/add/", form).text
    for expected in (
        "three wins",
        "already bust",
        "5 7s",
        "cannot have a D",
        "this has 6",
        "Kept.",
    ):
        assert expected in page
