import re

import pytest

from accounts import relations
from accounts.models import Follow, Player
from campaign.journey import actions as journey
from campaign.journey.models import Campaign
from game.live.models import Standing
from game.live.presence import mark_online
from game.live.ratings import rating_chart
from game.practice import actions as practice
from tests.support.factories import make_member, play_out
from tests.support.live import ago, seated_table, signed_in


@pytest.fixture
def players(db):
    return make_member("Revan"), make_member("malak"), make_member("carth")


def meet(first, second):
    return play_out(seated_table(first, second).match)


def listed(client, name="Revan"):
    return set(re.findall(r"/match/(\w+)/review/", client.get(f"/players/{name}/").text))


def test_a_profile_shows_a_members_standing_and_the_viewers_record(content, players):
    revan, malak, carth = players
    ratings, wins = [1500], 0
    for opponent in (malak, malak, carth):
        wins += meet(revan, opponent).winner == 1 and opponent == malak
        ratings.append(round(Standing.objects.get(player=revan).rating))
    play_out(practice.play_now(revan))
    journey.start_match(revan, 10)
    Campaign.objects.update(finished_at=ago(0))
    page = signed_in(malak).get("/players/Revan/")
    figures = {figure.label: figure.value for figure in page.context["figures"]}
    assert (figures["Rating"], figures["Campaigns finished"]) == (f"{ratings[-1]}?", "1")
    assert list(rating_chart(Standing.objects.get(player=revan)).values) == ratings
    assert (tuple(page.context["record"]), len(page.context["meetings"])) == ((wins, 2 - wins), 3)


def test_a_match_is_listed_only_if_both_allow_it_or_the_viewer_played_in_it(players, client):
    revan, malak, carth = players
    with_malak, with_carth = meet(revan, malak).code, meet(revan, carth).code
    assert listed(client) == {with_malak, with_carth}
    Player.objects.filter(pk=malak.pk).update(shows_history=False)
    assert (listed(client), listed(client, "malak")) == ({with_carth}, set())
    assert listed(signed_in(revan), "malak") == {with_malak}
    Player.objects.filter(pk=carth.pk).update(is_private=True)
    assert (listed(client), listed(signed_in(revan))) == (set(), {with_malak, with_carth})


def test_a_private_profile_gives_away_only_the_name_and_face(players, client):
    revan, malak, _carth = players
    meet(revan, malak)
    relations.follow(malak, revan)
    mark_online(revan.pk)
    follower = signed_in(malak)
    assert "Here now" in follower.get("/players/").text
    assert "Those you follow" in follower.get("/online/").text
    signed_in(revan).post("/profile/privacy/", {"is_private": "on", "challengers": "members"})
    page = client.get("/players/Revan/").text
    assert "This profile is private." in page
    assert not re.search("Rating|Here now|Member since|/review/", page)
    assert client.get(f"/medals/{revan.pk}/").url == "/players/Revan/"
    assert "Here now" not in follower.get("/players/").text
    assert "Revan" not in follower.get("/online/").text
    found = [client.get("/players/", {"name": name}).context["others"] for name in ("rev", "revan")]
    assert found == [[], [revan]]
    assert "Rating" in signed_in(revan).get("/players/Revan/").text


def test_only_a_member_in_good_standing_has_one_in_any_letter_case(players, client):
    client.post("/play/")
    Player.objects.filter(username="carth").update(is_active=False)
    assert client.get("/players/rEVAN/").url == "/players/Revan/"
    for name in (Player.objects.get(is_guest=True).username, "carth", "nobody"):
        assert client.get(f"/players/{name}/").status_code == 404


def test_names_link_to_profiles_and_the_table_shows_level_and_rating(players, client):
    client.post("/play/")
    table = seated_table(players[0], Player.objects.get(is_guest=True), kind="open")
    page = client.get(table.get_absolute_url()).text
    assert re.findall(r'-standing" class="standing">(.*?)<', page) == ["Level 1 · 1500?", "Guest"]
    match = play_out(seated_table(*players[:2]).match)
    onlooker = signed_in(players[2])
    for address in (table.get_absolute_url(), "/online/", f"/match/{match.code}/review/"):
        assert 'href="/players/Revan/"' in onlooker.get(address).text, address


def test_following_and_blocking_can_be_repeated_but_not_aimed_wrongly(players, client):
    revan, malak, _carth = players
    own = signed_in(revan)
    for action, count in (("follow", 1), ("follow", 1), ("unfollow", 0), ("unfollow", 0)):
        own.post(f"/players/malak/{action}/", {"shown": malak.pk})
        assert Follow.objects.count() == count
    assert "your own" in own.post("/players/Revan/follow/", follow=True).text
    assert "someone else" in own.post("/players/malak/block/", {"shown": 0}, follow=True).text
    assert client.post("/players/malak/follow/").url.startswith("/accounts/login/")
    signed_in(malak).post("/players/Revan/block/")
    assert "You cannot follow malak." in own.post("/players/malak/follow/", follow=True).text
    assert not Follow.objects.exists()
