import pytest
from django.core.exceptions import ValidationError

from campaign.models import Award, Medal, Quest
from campaign.quests import actions
from game.models import Match
from tests.support.factories import fresh, make_quest, post_move

MEDALS = [[], [("win_set_on_total", 20)], [("hand_cards_at_most", 0)]]


def attempt(client, player, quest, moves):
    match = actions.start_attempt(player, quest)
    for move in moves.split():
        post_move(client, match, move)
    return fresh(match)


def test_medals_add_up_over_attempts_and_are_awarded_once(client, member):
    quest = make_quest(medals=MEDALS)
    assert attempt(client, member, quest, "stand").attempt.new_ranks == [1, 3]
    assert attempt(client, member, quest, "+1 stand").attempt.new_ranks == [2]
    assert attempt(client, member, quest, "stand").attempt.new_ranks == []
    assert Award.objects.count() == 3


def test_every_medal_needs_the_win(client, member):
    match = attempt(client, member, make_quest(medals=MEDALS), "end end")
    assert {goal.status for goal in actions.goals(match)} == {"missed"}
    assert not Award.objects.exists()


def test_a_goal_is_missed_as_soon_as_it_is_broken(client, member):
    goals = actions.goals(attempt(client, member, make_quest(medals=MEDALS), "+1"))
    assert [goal.status for goal in goals] == ["open", "open", "missed"]
    assert goals[2].note == "You played one hand card."


def test_editing_or_retiring_a_quest_changes_no_attempt_and_no_medal(client, member):
    quest = make_quest(medals=MEDALS)
    match = attempt(client, member, quest, "+1")
    Medal.objects.all().delete()
    Quest.objects.update(status="retired", opponent_board="10 10")
    post_move(client, match, "stand")
    assert sorted(Award.objects.values_list("title", flat=True)) == ["Medal 1", "Medal 2"]
    assert "no longer open" in client.post(f"{match.get_absolute_url()}restart/", follow=True).text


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
