from datetime import UTC, date, datetime, timedelta

import pytest
from django.utils import timezone

from campaign.daily import actions, days
from campaign.daily.models import DailyAnswer, DailyEntry, DailyPick
from campaign.quests.models import Award, Quest
from campaign.rewards import earning
from campaign.rewards.models import Reward
from game import matches
from game.engine.moves import parse_move
from game.models import Match
from tests.support.factories import a_move_for, end_match, make_member, make_quest, post_move
from tests.support.live import signed_in


@pytest.fixture(autouse=True)
def quest(db):
    return make_quest(medals=[[], [("win_set_on_total", 20)]])


@pytest.fixture
def days_later(monkeypatch):
    start = timezone.now()
    return lambda count: monkeypatch.setattr(timezone, "now", lambda: start + timedelta(count))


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
    for ahead in range(3):
        form = {"day": actions.this_day() + timedelta(ahead), "quest": picks[1].pk}
        page = client.post("/admin/campaign/dailypick/add/", form).text
        assert ("has been dealt" in page) is (ahead == 0)
    for ahead in (1, 2):
        days_later(ahead)
        assert actions.todays().title == "Pick-1"


def test_a_chosen_quest_that_players_cannot_see_gives_way(db):
    DailyPick.objects.create(day=actions.this_day(), quest=make_quest("draft", status="draft"))
    assert actions.todays().title == "Quest"


@pytest.mark.parametrize("zone", [-720, -480, 0, 330, 840])
def test_a_streak_survives_any_hour_of_the_players_own_day(client, member, monkeypatch, zone):
    client.cookies[days.ZONE_COOKIE] = zone
    for day, hour in ((1, 0), (2, 23), (3, 0), (4, 12), (6, 0)):
        now = datetime(2031, 3, day, hour, 30, tzinfo=UTC) - timedelta(minutes=zone)
        monkeypatch.setattr(timezone, "now", lambda now=now: now)
        client.force_login(member)
        client.post("/daily/", {"shown": f"2031-03-0{day}"})
        end_match(match := Match.objects.latest("id"), won=False)
        assert match.closed_until - now == timedelta(hours=23.5 - hour)
    assert list(days.streaks(member).values()) == [1, 2, 3, 4, 1]


@pytest.mark.parametrize("zone", ["", "x", "9999", "-721", "٣"])
def test_an_odd_zone_is_taken_for_utc(rf, zone):
    request = rf.get("/")
    request.COOKIES[days.ZONE_COOKIE] = zone
    assert days.zone_of(request) == 0


def test_places_go_by_goals_then_accuracy_and_only_members_are_named(client, member):
    played = {"best": "+1 stand", "guest": "+1 stand", "quitter": "", "careless": "end end"}
    for name, moves in played.items():
        match = actions.start(player := make_member(name, is_guest=name == "guest"))
        for move in moves.split():
            matches.play(match, 0, match.version, parse_move(move))
        end_match(match, won=False)
    assert not client.get("/daily/").context["results"]
    post_move(client, actions.start(member), "stand")
    DailyEntry.objects.filter(player=player).update(goals=None)  # as from before results were kept
    page = client.get("/daily/")
    results = page.context["results"]
    assert (results.place, results.players) == (3, 5)
    assert results.bars == [(2, 2, False), (1, 1, True), (0, 2, False)]
    named = [(place, entry.player.username) for place, entry in results.members]
    assert named[:2] == [(1, "best"), (3, "revan")]
    assert len(named) == 4


def test_the_daily_puzzle_counts_once_and_keeps_the_streak(client, member, puzzles, days_later):
    actions.start(member)
    days_later(1)
    page = client.get("/daily/")
    daily = page.context["daily"]
    address, other = f"/daily/{daily.day}/puzzle/", signed_in(make_member("other"))
    assert not page.context["answers"]
    assert "To play" in client.get("/").text
    for who, right in ((client, False), (client, True), (other, True)):
        who.post(address, {"move": a_move_for(daily.puzzle, right=right)})
    page = client.get("/daily/").context
    assert (page["answer"].is_right, page["answers"][:2], page["streak"]) == (False, (2, 1), 2)
    assert "2 days in a row" in client.get("/").text
    assert actions.start(member).daily_entry.streak == 2


def test_a_past_day_can_be_played_uncounted_and_a_future_one_not_at_all(
    client, member, puzzles, days_later
):
    actions.puzzle_of(past := actions.todays())
    days_later(2)
    actions.puzzle_of(future := actions.todays())
    days_later(1)
    for daily in (past, future):
        client.post("/daily/", {"past": daily.day})
        client.post(f"/daily/{daily.day}/puzzle/", {"move": "stand"})
    assert list(DailyEntry.objects.values_list("daily", "is_counted")) == [(past.day, False)]
    assert not DailyAnswer.objects.exists()
    assert client.get(future.get_absolute_url()).context["daily"].day == actions.this_day()
    assert client.get(f"/daily/?day={date.min}").context["streak"] == 0


def test_a_streak_earns_a_reward_that_outlasts_it(member, days_later):
    reward = Reward.objects.create(name="Keen", medals_needed=2, is_for_a_streak=True)
    lacking = []
    for day in (0, 1, 5):
        days_later(day)
        actions.start(member)
        lacking.append(earning.standings(member.pk)[0].lacking)
    reward.medals_needed = 9
    reward.save()
    assert (lacking, earning.use(member, str(reward.pk))) == ([1, 0, 0], reward)
