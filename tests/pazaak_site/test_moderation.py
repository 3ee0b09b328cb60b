import pytest
from django.test import Client

from accounts.models import Player
from game.live import levels
from game.live.models import Standing
from game.live.visits import DismissedError
from pazaak_site.moderation import sanctions
from pazaak_site.moderation.models import Report, Sanction
from pazaak_site.player_data import data_of
from tests.support.events import make_member_of
from tests.support.factories import PASSWORD, make_member, play_out
from tests.support.live import ago, seated_table, signed_in, visit
from tests.support.pages import form_on


@pytest.fixture
def moderator(db):
    return signed_in(make_member_of("Moderators", "vrook"))


@pytest.fixture
def malak(db):
    return make_member("malak")


def impose(moderator, player, kind, **fields):
    form = {"kind": kind, "hours": 24, "reason": "Be <b>kind</b>."} | fields
    return moderator.post(f"/moderation/players/{player.pk}/", form, follow=True).text


def undo(moderator, **which):
    act = Sanction.objects.filter(**which).first()
    return moderator.post(f"/moderation/log/{act.pk}/undo/", follow=True).text


def sign_in(name, password=PASSWORD):
    return Client().post("/accounts/login/", {"login": name, "password": password})


def test_a_report_reaches_the_queue_once_and_is_never_shown_to_its_subject(moderator, malak):
    revan = make_member("revan")
    match = play_out(seated_table(revan, malak).match)
    own = signed_in(revan)
    for _press in range(2):
        own.post(f"/match/{match.code}/report/", {"kind": "cheating", "note": "<b>Odd</b> draws"})
    assert "yourself" in own.post("/players/revan/report/", {"kind": "name"}).text
    assert "A player has been reported." in moderator.get("/inbox/").text
    page = moderator.get("/moderation/").text
    assert (page.count("&lt;b&gt;Odd"), match.code in page) == (1, True)
    impose(moderator, malak, "dismiss", reason="Only luck")
    assert "No report is waiting." in moderator.get("/moderation/").text
    assert not any(word in str(data_of(malak)) for word in ("Odd", "Only luck"))
    undo(moderator)
    assert Report.objects.get().closed_at is None
    own.post("/players/vrook/report/", {"kind": "conduct", "note": "Grumpy"})
    assert "Grumpy" not in moderator.get("/moderation/").text


def test_reports_are_limited(malak):
    own = signed_in(make_member("revan"))
    sent = [own.post("/players/malak/report/", {"kind": "name", "note": n}) for n in range(11)]
    assert (sent[-1].status_code, Report.objects.count()) == (429, 10)


def test_a_rename_is_explained_sticks_and_can_be_undone(moderator, malak):
    own = signed_in(malak)
    assert "already" in impose(moderator, malak, "rename", new_name="vrook")
    impose(moderator, malak, "rename")
    malak.refresh_from_db()
    page = own.get("/").text
    assert f"changed your name to {malak.username}." in page
    assert ("Be &lt;b&gt;kind" in page, "vrook" in page) == (True, False)
    assert "not allowed" in own.post("/accounts/name/", {"username": "Malak"}).text
    assert "Undone by vrook" in undo(moderator)
    assert Player.objects.get(pk=malak.pk).username == "malak"


def test_a_muted_player_plays_on_but_sends_nothing(moderator, malak):
    table, own = seated_table(malak, make_member("revan")), signed_in(malak)
    impose(moderator, malak, "mute")
    assert "muted you" in visit(table, malak).hear({"phrase": "ouch"}).reply
    assert "muted you for now" in own.post("/players/revan/challenge/", {"clock": 30}).text
    assert own.post("/play/").status_code == 302
    undo(moderator)
    assert visit(table, malak).hear({"phrase": "ouch"}).news


def test_a_suspension_signs_them_out_says_why_and_ends_by_itself(moderator, malak):
    own = signed_in(malak)
    at_table = visit(seated_table(malak, make_member("revan")), malak)
    impose(moderator, malak, "suspend")
    with pytest.raises(DismissedError):
        at_table.hear({"beat": "1"})
    for page in (own.get("/"), sign_in("malak")):
        assert ("suspended you until" in page.text, "Be &lt;b&gt;kind" in page.text) == (True, True)
    assert "suspended" not in sign_in("malak", "a guess").text
    Sanction.objects.update(until=ago(1))
    sanctions.lift_what_has_run_out()
    assert sign_in("malak").status_code == 302


def test_lifting_one_sanction_lifts_no_other(moderator, malak):
    impose(moderator, malak, "suspend")
    impose(moderator, malak, "ban")
    Sanction.objects.filter(kind="suspend").update(until=ago(1))
    sanctions.lift_what_has_run_out()
    assert "banned you" in sign_in("malak").text
    undo(moderator, kind="ban")
    assert sign_in("malak").status_code == 302
    Player.objects.filter(pk=malak.pk).update(is_active=False)
    assert "An admin has already closed" in impose(moderator, malak, "suspend")
    undo(moderator, kind="ban")
    assert "An admin has closed this account." in sign_in("malak").text


def test_a_banned_guest_is_told_why(moderator, client):
    client.post("/play/")
    impose(moderator, Player.objects.get(is_guest=True), "ban")
    assert "banned you" in client.get("/").text


def test_a_cheat_leaves_the_boards_and_everyone_moves_up(moderator, malak):
    players = [malak, make_member("revan"), make_member("carth")]
    for place, player in enumerate(players):
        Standing.objects.create(player=player, wins=10, rating=1900 - place)

    def board():
        return [(line.place, line.player.username) for line in levels.leaders(1, players[2])]

    impose(moderator, malak, "off boards")
    assert board() == [(1, "revan"), (2, "carth")]
    undo(moderator)
    assert board() == [(1, "malak"), (3, "carth")]


def test_two_moderators_do_not_both_act_on_one_case(moderator, malak):
    old = form_on(moderator.get(f"/moderation/players/{malak.pk}/"))["shown"]
    impose(moderator, malak, "mute", shown=old)
    assert "just changed" in impose(moderator, malak, "ban", shown=old)
    assert Sanction.objects.count() == 1


def test_moderators_cannot_touch_staff_each_other_content_or_passwords(moderator, malak):
    others = make_member("keeper", is_staff=True), make_member_of("Moderators", "zhar")
    for player in (*others, Player.objects.get(username="vrook")):
        assert "cannot act on the staff" in impose(moderator, player, "ban")
    assert not Sanction.objects.exists()
    password_link = f"/admin/accounts/player/{malak.pk}/password-link/"
    for address in ("/admin/", "/admin/campaign/quest/add/", password_link, "/events/new/"):
        assert moderator.post(address).status_code in (302, 403), address
    assert signed_in(malak).get("/moderation/").status_code == 403
