import pytest

from accounts import relations
from accounts.models import Block, Notice, Player
from accounts.players import delete_player
from game.challenges import actions
from game.challenges.models import Offer
from game.decks import EQUAL_DECK
from game.errors import RefusedError
from game.features import features
from game.live import actions as live
from game.live.models import LiveTable
from game.models import DAY, Match
from pazaak_site.player_data import data_of
from tests.support.factories import HTMX, at_once, make_member, play_out
from tests.support.live import ago, seated_table, signed_in, slow_table


@pytest.fixture
def players(db):
    return make_member("revan"), make_member("malak")


def send(client, name="malak", **terms):
    return client.post(f"/players/{name}/challenge/", {"clock": 30} | terms, follow=True)


def answer(player, offer, how, **options):
    return signed_in(player).post(f"{offer.get_absolute_url()}{how}/", follow=True, **options)


def test_a_live_challenge_is_told_everywhere_and_seats_both_on_its_terms(players):
    revan, malak = map(signed_in, players)
    page = send(revan, clock=60, equal_decks="on", starter="fixed")
    assert "Waiting for malak to answer" in page.text
    table_page = malak.post("/play/", follow=True)
    for page in (table_page, malak.get("/manual/"), malak.get("/online/"), malak.get("/nowhere/")):
        assert "revan challenges you." in page.text
    assert "Friendly · 60-second turns · Equal decks · The same player starts" in page.text
    offer = Offer.objects.get()
    for _press in range(2):
        answer(players[1], offer, "accept")
    table = LiveTable.objects.get()
    assert (table.player0, table.player1, table.terms) == (*players, offer.terms)
    assert "challenges you" not in malak.get("/manual/").text
    assert "malak accepted your challenge." in revan.get("/manual/").text
    assert revan.get(offer.get_absolute_url(), follow=True).request["PATH_INFO"].startswith("/t/")
    assert "accepted your challenge" not in revan.get("/manual/").text
    LiveTable.objects.update(seen0=ago(0), seen1=ago(0))
    live.deal_if_ready(table)
    assert LiveTable.objects.get().match.game.deal.decks == (EQUAL_DECK, EQUAL_DECK)


def test_two_players_have_one_challenge_between_them(players):
    first = actions.challenge(*players, clock=30)
    assert actions.challenge(*players, clock=30) == first
    second = actions.challenge(*players, clock=DAY)
    assert "no longer open" in answer(players[1], first, "accept").text
    assert "already challenged you" in send(signed_in(players[1]), "revan").text
    assert (list(actions.waiting()), Notice.objects.get().subject) == ([second], second.code)


def test_a_no_is_told_and_must_be_respected_for_a_while(players):
    offer = actions.challenge(*players, clock=30)
    assert answer(players[1], offer, "decline", headers=HTMX).status_code == 204
    page = send(signed_in(players[0])).text
    assert "malak declined your challenge." in page
    assert "malak has just declined" in page
    Offer.objects.update(answered_at=ago(601))
    assert actions.challenge(*players, clock=30).is_waiting


def test_an_expired_challenge_cannot_be_accepted(players, monkeypatch):
    monkeypatch.setattr(actions, "LIVE_LASTS", -actions.LIVE_LASTS)
    offer = actions.challenge(*players, clock=30)
    assert "challenges you" not in signed_in(players[1]).get("/").text
    assert "A challenge from revan has expired." in signed_in(players[1]).get("/inbox/").text
    assert "no longer open" in answer(players[1], offer, "accept").text
    assert not LiveTable.objects.exists()


def test_sending_and_withdrawing_meets_a_limit(players):
    client = signed_in(players[0])
    for _number in range(20):
        assert actions.withdraw(actions.challenge(*players, clock=30))
    refused = send(client)
    assert (refused.status_code, Notice.objects.count()) == (429, 0)
    assert "Too many challenges" in refused.text


@pytest.mark.parametrize(
    ("setting", "allowed"),
    [
        ("anyone", {"friend", "stranger", "guest"}),
        ("members", {"friend", "stranger"}),
        ("followed", {"friend"}),
        ("nobody", set()),
    ],
)
def test_a_member_chooses_who_may_challenge_them(db, client, setting, allowed):
    malak, friend, stranger = map(make_member, ("malak", "friend", "stranger"))
    relations.follow(malak, friend)
    relations.follow(stranger, malak)
    signed_in(malak).post("/profile/privacy/", {"challengers": setting})
    senders = {"friend": signed_in(friend), "stranger": signed_in(stranger), "guest": client}
    pages = {name: send(each).text for name, each in senders.items()}
    assert {name for name, page in pages.items() if "is not taking" not in page} == allowed
    assert Offer.objects.count() == len(allowed)


def test_a_block_ends_the_challenge_and_looks_like_any_refusal(players):
    relations.follow(*players)
    answer(players[1], actions.challenge(*players, clock=30), "block")
    assert not (actions.waiting().exists() or relations.follows(*players))
    page = send(signed_in(players[0])).text
    assert ("malak is not taking challenges from you." in page, "block" in page) == (True, False)
    assert "You have blocked revan." in send(signed_in(players[1]), "revan").text
    signed_in(players[1]).post(f"/profile/unblock/{players[0].pk}/")
    assert not Block.objects.exists()


def test_only_its_own_players_see_or_answer_a_challenge(players):
    offer, stranger = actions.challenge(*players, clock=30), make_member("carth")
    assert signed_in(stranger).get(offer.get_absolute_url()).status_code == 404
    wrong = [(stranger, how) for how in ("accept", "decline", "block", "withdraw")]
    for who, how in (*wrong, (players[0], "decline"), (players[1], "withdraw")):
        assert answer(who, offer, how).status_code == 404
    assert "This is your own offer." in answer(players[0], offer, "accept").text
    assert actions.waiting().get() == offer


def test_accepting_does_not_take_a_player_from_a_running_clock(players):
    offer, busy = actions.challenge(*players, clock=30), seated_table(players[1], make_member("hk"))
    page = answer(players[1], offer, "accept")
    assert page.request["PATH_INFO"] == busy.get_absolute_url()
    assert "Finish this match before" in page.text


def test_a_guest_can_be_challenged_from_a_result_but_not_by_name(players, client):
    client.post("/play/")
    guest = Player.objects.get(is_guest=True)
    match, revan = play_out(seated_table(players[0], guest, clock=60).match), signed_in(players[0])
    address = f"/match/{match.code}/challenge/"
    assert address in revan.get(match.get_absolute_url(), follow=True).text
    assert revan.get(address).context["form"].initial["clock"] == 60
    assert send(revan, guest.username).status_code == 404
    revan.post(address, {"clock": DAY})
    client.post(f"{Offer.objects.get().get_absolute_url()}accept/")
    assert Match.objects.last().mode == "slow friendly"


def test_a_name_that_has_changed_hands_is_not_challenged(players):
    page = send(signed_in(players[0]), shown=players[1].pk + 1)
    assert ("belongs to someone else now" in page.text, Offer.objects.count()) == (True, 0)


def test_an_open_offer_waits_for_a_member_who_is_not_kept_apart(players, client):
    revan, malak = players
    signed_in(revan).post("/online/offer/", {"clock": 3 * DAY})
    Offer.objects.update(made_at=ago(90 * DAY))
    for feature in features():
        feature.prune(ago(30 * DAY))
    offer, carth = Offer.objects.get(), make_member("carth")
    relations.block(revan, malak)
    listed = [offer.code in signed_in(each).get("/online/").text for each in (malak, carth)]
    assert listed == [False, True]
    assert "not open to you" in answer(malak, offer, "accept").text
    assert "only members" in client.post(f"{offer.get_absolute_url()}accept/", follow=True).text
    assert not Player.objects.filter(is_guest=True).exists()
    answer(carth, offer, "accept")
    assert (Match.objects.get().mode, Match.objects.get().clock) == ("slow ranked", 3 * DAY)
    assert "It had just been accepted." in answer(revan, offer, "withdraw").text


def test_an_open_offer_is_slow_and_a_player_has_only_so_many(players, monkeypatch):
    revan = players[0]
    assert signed_in(revan).post("/online/offer/", {"clock": 30}).context["form"].errors
    offers = [actions.offer_to_anyone(revan, clock=days * DAY) for days in (1, 2, 3, 3)]
    assert offers[2] == offers[3]
    with pytest.raises(RefusedError, match="as many open offers"):
        actions.offer_to_anyone(revan, clock=DAY, equal_decks=True)
    monkeypatch.setattr("game.slow.actions.MOST_AT_ONCE", 4)
    slow_table(*players)
    with pytest.raises(RefusedError, match="as many slow matches"):
        actions.challenge(*players, clock=DAY)
    assert actions.accept(offers[0], players[1]).is_playing


@pytest.mark.django_db(transaction=True)
def test_of_two_who_take_an_offer_together_one_gets_it(players):
    offer, carth = actions.offer_to_anyone(players[0], clock=DAY), make_member("carth")
    outcomes = at_once(
        lambda: actions.accept(offer, players[1]), lambda: actions.accept(offer, carth)
    )
    assert {type(each) for each in outcomes} == {LiveTable, RefusedError}
    assert Match.objects.count() == 1


@pytest.mark.django_db(transaction=True)
def test_challenges_are_in_the_download_and_go_with_the_account(players):
    revan, malak = players
    relations.follow(revan, malak)
    relations.block(revan, make_member("carth"))
    actions.challenge(revan, malak, clock=DAY)
    sent, received = data_of(revan), data_of(malak)
    assert sent["challenges"][0]["receiver__username"] == "malak"
    assert (sent["following"], sent["blocked"]) == (
        [{"other__username": "malak"}],
        [{"other__username": "carth"}],
    )
    assert (received["inbox"][0]["kind"], received["following"]) == ("challenge", [])
    delete_player(revan)
    assert not any(model.objects.exists() for model in (Offer, Notice, Block))


def test_a_challenge_that_was_shown_as_friendly_stays_so_when_its_guest_signs_up(players):
    revan, malak = players
    malak.is_guest = True
    offer = actions.challenge(revan, malak, clock=30)
    assert not Offer.objects.get(pk=offer.pk).can_be_ranked


def test_a_challenge_from_someone_since_banned_can_be_put_away(players):
    offer = actions.challenge(*players, clock=30)
    Player.objects.filter(pk=players[0].pk).update(is_active=False)
    actions.decline(offer)
    assert not Notice.objects.exists()
