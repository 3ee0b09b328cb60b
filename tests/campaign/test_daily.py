from datetime import timedelta

import pytest
from django.utils import timezone

from campaign.daily import actions
from campaign.daily.models import DailyEntry, DailyPick
from campaign.quests.models import Award, Quest
from tests.support.factories import make_member, make_quest, post_move


@pytest.fixture(autouse=True)
def quest(db):
    return make_quest(medals=[[], [("win_set_on_total", 20)]])


@pytest.fixture
def days_later(monkeypatch):
    start = timezone.now()
    return lambda days: monkeypatch.setattr(timezone, "now", lambda: start + timedelta(days))


def test_everyone_gets_the_same_deal_even_after_an_edit(member):
    first = actions.start(member)
    Quest.objects.update(player_board="1")
    assert actions.start(make_member("other")).deal == first.deal


def test_the_hand_holds_the_cards_that_the_goals_need(member):
    Quest.objects.update(status="retired")
    needs = [[("play_card", "+6")], [("win_set_with_card", "D")]]
    make_quest("other", medals=needs, player_hand="", draws="")
    assert {"+6", "D"} <= {card.name for card in actions.start(member).game.deal.hands[0]}


def test_it_gives_no_medal_and_its_result_spoils_nothing(client, member):
    post_move(client, actions.start(member), "stand")
    share = client.get("/daily/").context["share"]
    assert share.splitlines()[1] == "Won ◆◇ · streak 1"
    assert not Award.objects.exists()


def test_restarting_spends_the_attempt(client, member):
    client.post(f"{actions.start(member).get_absolute_url()}restart/")
    post_move(client, actions.start(member), "stand")
    assert list(DailyEntry.objects.order_by("id").values_list("is_counted", flat=True)) == [1, 0]
    assert "Lost" in client.get("/daily/").context["share"]


def test_the_record_stays_closed_until_the_day_ends(client, member, days_later):
    match = actions.start(member)
    sent = post_move(client, match, "stand").text
    address = f"{match.get_absolute_url()}record.json"
    assert match.deal["seed"] not in sent
    for page in ("record.json", "replay/", "review/"):
        assert client.get(match.get_absolute_url() + page).status_code == 404
    (kept,) = client.get("/profile/data.json").json()["matches"]
    assert (kept["winner"], kept["sets_won"]) == (0, [3, 2])
    assert not {"seed", "hands", "sets", "decks", "script"} & set(kept)
    days_later(1)
    assert client.get(address).json()["seed"] == match.deal["seed"]


def test_a_streak_grows_day_by_day_and_a_missed_day_ends_it(member, days_later):
    streaks = []
    for day in (0, 1, 2, 4):
        days_later(day)
        streaks.append(actions.start(member).daily_entry.streak)
    assert streaks == [1, 2, 3, 1]


def test_replaying_yesterdays_match_does_not_spend_todays_attempt(client, member, days_later):
    match = actions.start(member)
    days_later(1)
    client.post(f"{match.get_absolute_url()}restart/")
    assert DailyEntry.objects.count() == 1


def test_an_author_chooses_a_days_quest_until_it_is_dealt(client, author, days_later):
    picks = [make_quest(f"pick-{number}") for number in range(2)]
    actions.todays()
    for days in range(3):
        form = {"day": actions.this_day() + timedelta(days), "quest": picks[1].pk}
        page = client.post("/admin/campaign/dailypick/add/", form).text
        assert ("has been dealt" in page) is (days == 0)
    for days in (1, 2):
        days_later(days)
        assert actions.todays().title == "Pick-1"


def test_a_chosen_quest_that_players_cannot_see_gives_way(db):
    DailyPick.objects.create(day=actions.this_day(), quest=make_quest("draft", status="draft"))
    assert actions.todays().title == "Quest"
