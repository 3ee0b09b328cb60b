"""What a player is told of their goals: before, during and after a match."""

import re

from django.utils.html import strip_tags

from campaign.quests import actions
from campaign.quests.models import Like
from game.decks import ready_deck
from game.models import Match
from tests.support.factories import make_member, make_quest, play_quest, post_move
from tests.support.live import signed_in
from tests.support.pages import form_on


def result_of(client, match):
    page = client.get(match.get_absolute_url()).text
    return " ".join(strip_tags(re.search('id="result".*class="actions"', page, re.S)[0]).split())


def test_a_goal_shows_how_far_along_it_is(client, member):
    quest = make_quest(medals=[[], [("win_sets_on_20", 2)]], player_sets=1, draws="10")
    goals = actions.goals(play_quest(client, member, quest, "stand"))
    assert [goal.focus.progress for goal in goals] == ["1 of 2 sets", "1 of 2"]


def test_conditions_that_are_joined_are_each_a_sentence(db):
    conditions = [("win_set_by_at_least", 8), ("sets_lost_at_most", 0)]
    text = make_quest(medals=[conditions]).medals.get().challenge.text
    assert text == "Win a set by 8 points or more, with both players standing. Lose no set."


def test_a_loss_leads_with_the_nearest_medal_and_never_says_missed(client, member):
    medals = [[], [("hand_cards_at_least", 2)], [("hand_cards_at_most", 0)]]
    quest = make_quest(medals=medals, winning_text="Well done.")
    said = result_of(client, play_quest(client, member, quest, "-3 stand", aim=2))
    assert re.search(r"You went for ?Medal 2.*1 of 2.*The other medals", said)
    assert not re.search("missed|did not win|Well done", said, re.I)


def test_a_win_leads_with_its_story_and_new_medals(client, member):
    quest = make_quest(medals=[[], [("win_set_on_total", 20)]], winning_text="Well <done>.")
    play_quest(client, member, quest, "stand")
    said = result_of(client, play_quest(client, member, quest, "+1 stand"))
    assert re.search("Well &lt;done&gt;.*Medal 2.*New!.*Medal 1.*Already yours", said)


def test_going_for_a_medal_suggests_its_cards_and_keeps_the_usual_deck(client, member):
    medals = [[], [("play_card", "D"), ("avoid_card", "±1")]]
    quest = make_quest(medals=medals, player_hand="", draws="")
    usual = ready_deck(member, "quest", quest.setup.supply)
    form = form_on(client.get("/quests/quest/?medal=2"), "/quests/quest/")
    client.post("/quests/quest/", form)
    first = Match.objects.get()
    names = [card.name for card in first.game.deal.decks[0]]
    assert ("D" in names, "±1" in names) == (True, False)
    assert ready_deck(member, "quest", quest.setup.supply) == usual
    client.post(f"{first.get_absolute_url()}restart/")
    again = Match.objects.exclude(pk=first.pk).get()
    assert [goal.is_chosen for goal in actions.goals(again)] == [False, True]


def test_only_someone_who_has_finished_a_quest_can_like_it_and_only_once(client, member):
    match = play_quest(client, member, make_quest(), "")
    address = f"{match.get_absolute_url()}like/"
    client.post(address)
    post_move(client, match, "stand")
    assert signed_in(make_member("other")).post(address).status_code == 404
    assert not Like.objects.exists()
    client.post(address)
    client.post(address)
    assert Like.objects.count() == 1
    client.post(f"{address}?liked=no")
    assert not Like.objects.exists()
