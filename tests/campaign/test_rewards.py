import re
from collections import Counter
from pathlib import Path

import pytest
from django.conf import settings
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import Player
from campaign.journey.models import Stage, StageAward
from campaign.quests.models import Award, Chapter, Medal, MedalCount, Quest
from campaign.rewards import earning
from campaign.rewards.models import ART, FOLDERS, Kind, Reward, Unlock
from tests.support.factories import make_member, make_quest, make_storyline, play_quest
from tests.support.live import seated_table, signed_in

MEDALS = [[], [("win_set_on_total", 20)], [("hand_cards_at_most", 0)]]


def make_reward(name="Ember", art="ember", medals_needed=1, **fields):
    return Reward.objects.create(name=name, art=art, medals_needed=medals_needed, **fields)


def give(player, quest, ranks):
    """As an earlier release would have: with no word to the rewards."""
    for medal in quest.medals.filter(rank__in=ranks):
        asked = medal.challenge.asked
        Award.objects.create(
            player=player, quest=quest, rank=medal.rank, title=medal.title, asked=asked
        )


def earned(player):
    return [each.reward.name for each in earning.standings(player.pk) if not each.lacking]


def use(client, reward):
    return client.post("/rewards/use/", {"reward": reward.pk}, follow=True).text


def test_over_thirty_are_shipped_and_one_medal_earns_the_first(content):
    rewards = list(Reward.objects.all())
    assert len(rewards) >= 30
    assert set(Counter(reward.kind for reward in rewards)) == set(Kind)
    assert (rewards[0].medals_needed, rewards[0].lowest_rank) == (1, 1)
    ranks = [medal.rank for medal in Medal.objects.all()]
    ranks += [medal.rank for stage in Stage.objects.all() for medal in stage.challenges]
    for reward in rewards:
        assert reward.medals_needed <= sum(rank >= reward.lowest_rank for rank in ranks), reward


def test_all_art_has_its_picture_and_its_style():
    static = Path(settings.STATICFILES_DIRS[0])
    for name, kind in ART.items():
        assert (static / FOLDERS[kind] / f"{name}.svg").exists()
        assert kind == Kind.PORTRAIT or f'"{name}"' in (static / "css/looks.css").read_text()


def test_the_result_names_the_reward_that_it_earned_and_later_the_next(client, member):
    make_reward()
    make_reward("Tide", "tide", 5)
    quest = make_quest(medals=MEDALS)
    first, second = (play_quest(client, member, quest, "stand") for _ in range(2))
    assert re.search("New reward.*Ember", client.get(first.get_absolute_url()).text, re.S)
    page = client.get(second.get_absolute_url()).text
    assert re.search("Next reward.*Tide.*3 medals to go", page, re.S)


def test_medals_already_held_count_from_quests_and_campaigns_together(client, member):
    give(member, make_quest(medals=MEDALS), [1, 3])
    stage = make_storyline("tale", ["one"]).stages.get()
    StageAward.objects.create(player=member, stage=stage, rank=1, title="Told", asked="win")
    three, four = make_reward(medals_needed=3), make_reward("Tide", "tide", 4)
    assert "Ember is now in use" in use(client, three)
    assert "Tide is not yours yet. It takes 4 medals" in use(client, four)
    assert Player.objects.values_list("card_back", "felt").get() == ("ember", "")


def test_a_reward_may_ask_for_a_rank_a_chapter_or_a_campaign(member):
    chapter = Chapter.objects.create(slug="aside", title="Aside", medals_count=False)
    give(member, make_quest(medals=MEDALS), [1, 3])
    give(member, make_quest("other", medals=MEDALS, chapter=chapter), [1, 2, 3])
    make_reward("One silver", "", 1, lowest_rank=3)
    make_reward("Two silver", "", 2, lowest_rank=3)
    make_reward("Three anywhere", "", 3)
    make_reward("Three there", "", 3, chapter=chapter)
    make_reward("One in a tale", "", 1, storyline=make_storyline("tale", ["one"]))
    assert earned(member) == ["One silver", "Three there"]


def test_asking_for_more_takes_it_from_nobody(member):
    quest, later = make_quest(medals=MEDALS), make_member("later")
    give(member, quest, [1])
    reward = make_reward()
    reward.medals_needed = 2
    reward.save()
    give(later, quest, [1])
    assert (earned(member), earned(later)) == (["Ember"], [])


def test_a_title_follows_its_new_name_and_goes_when_it_is_deleted(client, member, admin_client):
    give(member, make_quest(), [1])
    title = make_reward("Sharp", "")
    use(client, title)
    title.name = "<b>Sharper"
    title.save()
    assert "&lt;b&gt;Sharper" in client.get("/profile/").text
    admin_client.post(f"/admin/campaign/reward/{title.pk}/delete/", {"post": "yes"})
    assert (Player.objects.get(pk=member.pk).title, Unlock.objects.count()) == ("", 0)
    assert "no longer on offer" in use(client, title)


def test_putting_one_away_from_an_old_page_leaves_the_one_in_use(client, member):
    give(member, make_quest(), [1])
    use(client, make_reward())
    for value, left in (("kyber", "ember"), ("ember", "")):
        client.post("/rewards/use/", {"away": "card_back", "reward": value})
        assert Player.objects.get().card_back == left


def test_the_other_player_sees_them_at_the_table(content):
    looks = {"card_back": "ember", "felt": "tide", "title": "Sharp", "portrait": "hero-pilot"}
    rival = make_member("rival")
    table = seated_table(make_member("proud", **looks), rival)
    page = signed_in(rival).get(table.get_absolute_url()).text
    for shown in ('data-back="ember"', 'data-felt="tide"', "Sharp", "hero-pilot.svg"):
        assert shown in page


def test_the_settings_offer_no_portrait_that_is_not_earned(client, member):
    client.post("/settings/", {"portrait": "hero-pilot", "speed": member.speed})
    assert Player.objects.get().portrait != "hero-pilot"


def test_the_case_gives_each_medal_its_name_rarity_and_quest(client, member):
    quest = make_quest(medals=MEDALS)
    give(member, quest, [1, 2, 3])
    for number in range(9):
        give(Player.objects.create(username=f"other{number}"), quest, [1, 2] if not number else [1])
    exhibits = client.get("/medals/").context["exhibits"]
    assert [(each.title, each.rarity.name, each.address) for each in exhibits] == [
        ("Medal 3", "The only one", "/quests/quest/"),
        ("Medal 2", "Rare", "/quests/quest/"),
        ("Medal 1", "Common", "/quests/quest/"),
    ]
    Quest.objects.update(status="retired")
    (kept,) = client.get("/medals/?rank=2").context["exhibits"]
    assert (kept.title, kept.address, kept.is_on_offer) == ("Medal 2", "", False)


@pytest.mark.parametrize("address", ["/quests/", "/medals/", "/rewards/"])
def test_a_page_costs_no_more_as_the_catalogue_grows(client, member, address):
    def cost_with(numbers):
        for number in numbers:
            give(member, make_quest(f"quest-{number}"), [1])
        with CaptureQueriesContext(connection) as made:
            size = len(client.get(address).content)
        return len(made), size

    (queries, size), (later_queries, later_size) = map(cost_with, (range(70), range(70, 210)))
    assert later_queries <= queries
    assert later_size < size * 1.02


def test_a_chapter_can_be_left_out_of_the_leaderboard_and_of_other_chapters(client, member):
    aside = Chapter.objects.create(slug="aside", title="Aside", medals_count=False, order=1)
    later = Chapter.objects.create(slug="later", title="Later", medals_needed=1, order=2)
    make_quest("open-to-all")
    locked = make_quest("locked", chapter=later).get_absolute_url()
    play_quest(client, member, make_quest(chapter=aside), "stand")
    assert (Award.objects.count(), MedalCount.objects.count()) == (1, 0)
    assert client.get(locked).status_code == 302
    aside.medals_count = True
    aside.save()
    assert MedalCount.objects.get().medals == 1
    assert client.get(locked).status_code == 200
