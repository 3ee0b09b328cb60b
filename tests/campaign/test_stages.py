"""Playing a campaign that an author wrote, and what its author's edits may do to a player."""

import pytest
from django.db.models import ProtectedError, Sum

from campaign.journey import actions, trades
from campaign.journey.models import Campaign, Stage, StageAward, Victory
from campaign.journey.track import Track
from campaign.journey.ways import MOST_ROUTES, Ways
from campaign.journey.whereabouts import Whereabouts
from game.engine.cards import CARDS, parse_cards
from game.errors import RefusedError
from game.models import Match
from tests.support.factories import at_once, end_match, make_member, make_opponent, make_storyline
from tests.support.pages import form_on

HOME = "/campaigns/tale/"
NO_BUST = [{"kind": "never_bust", "value": None}]
THREE_TWENTIES = [{"kind": "win_sets_on_20", "value": 3}]
PURSE = {"goal": "purse", "purse": 50, "min_stake": 10, "max_stake": 500}
FORK = ["start", "left", {"slug": "right", "kind": "choice"}, "end"]


@pytest.fixture(autouse=True)
def _ledgers_add_up(db):
    yield
    for campaign in Campaign.objects.all():
        sums = campaign.ledger.aggregate(credits=Sum("amount"), purse=Sum("purse_amount"))
        assert sums == {"credits": campaign.credits, "purse": campaign.purse}


def tale(stages, **fields):
    return Track(make_storyline("tale", stages, **fields))


def stage(slug):
    return Stage.objects.get(slug=slug)


def play(player, track, at=None, stake=0, *, won=True):
    match = actions.start_match(player, stake, track=track, stage=at and stage(at))
    end_match(match, won=won)
    return actions.current(player, track)


def routes(stages):
    return [" ".join(s.slug for s in r) for r in Ways.of(make_storyline("map", stages)).routes()]


@pytest.mark.parametrize(
    ("stages", "expected"),
    [
        (FORK, ["start left end", "start right end"]),
        (["a", {"slug": "b", "kind": "choice"}], ["a", "b"]),
        (["a", {"slug": "s", "kind": "side"}, "b"], ["a b"]),
        (["a", {"slug": "b", "is_retired": True}, "c"], ["a c"]),
        (["a", {"slug": "b", "is_ending": True}, "c"], ["a b"]),
        (["a", {"slug": "b", "leads_to": ["a", "gone"]}, "c"], ["a b c"]),
        (
            [
                {"slug": "a", "leads_to": ["b", "d"]},
                "b",
                {"slug": "c", "leads_to": ["e"]},
                "d",
                "e",
            ],
            ["a b c e", "a d e"],
        ),
    ],
)
def test_which_stage_follows_which(stages, expected):
    assert routes(stages) == expected


def test_a_few_routes_visit_every_stage_of_a_map_with_very_many():
    stages = [{"slug": f"s{n}", "kind": "choice" if n % 2 else "next"} for n in range(60)]
    found = routes(stages)
    assert len(found) <= MOST_ROUTES
    assert len({slug for route in found for slug in route.split()}) == 60


def test_a_choice_is_made_once_and_the_other_way_stays_shut(client, member):
    track = tale(FORK)
    assert play(member, track).stage is None
    assert "Choose your way first" in client.post(f"{HOME}play/").text
    for _ in range(2):
        page = client.post(f"{HOME}choose/", {"stage": "right"}, follow=True).text
        assert "notice error" not in page
    assert "has moved on" in client.post(f"{HOME}choose/", {"stage": "left"}, follow=True).text
    for shut in ("left", "end"):
        assert "not open to you" in client.post(f"{HOME}stages/{shut}/play/").text
    assert play(member, track).stage == stage("end")
    assert play(member, track).finished_at
    assert Match.objects.count() == 3


def test_a_player_is_under_way_in_two_campaigns_with_a_deck_and_a_purse_in_each(member):
    one = tale([{"slug": "a", **PURSE}], credits=70)
    other = Track(make_storyline("other", [{"slug": "b", **PURSE}], cards="D " * 10))
    first, second = (actions.start_match(member, 20, track=track) for track in (one, other))
    assert second.game.deal.decks[0] == parse_cards("D " * 10) != first.game.deal.decks[0]
    end_match(first, won=True)
    assert [actions.current(member, track).credits for track in (one, other)] == [90, 180]


def test_a_win_that_misses_the_conditions_does_not_pass(client, member):
    track = tale([{"slug": "a", "conditions": THREE_TWENTIES}, "b"])
    assert play(member, track).stage == stage("a")
    assert "not as this table asks" in client.get(Match.objects.get().get_absolute_url()).text
    assert not Match.objects.get().allows_auto_stand
    Stage.objects.update(conditions=NO_BUST)
    assert play(member, track).stage == stage("b")


def test_a_prize_is_given_once_opens_its_shelf_and_survives_a_retry(client, member):
    prize = {"prize_cards": "D ±2", "prize_credits": 30, "prize_shelf": "tin"}
    shop = [{"card": "±3", "price": 20, "shelf": "Tin"}]
    track = tale([{"slug": "a", **prize}, {"slug": "b", **PURSE}], shop=shop)
    with pytest.raises(RefusedError, match="once you have passed A"):
        trades.buy(member, CARDS["±3"], track=track)
    won = play(member, track).holdings
    assert (won.credits, len(won.cards)) == (230, 12)
    assert play(member, track, "a").holdings == won
    Stage.objects.update(prize_shelf="", prize_cards="")
    Stage.objects.filter(slug="b").update(prize_shelf="Tin")
    assert trades.buy(member, CARDS["±3"], track=track) == 20
    actions.retry_level(member, track=track)
    assert actions.current(member, track).holdings == won
    for _ in range(2):
        client.post(f"{HOME}stages/a/take/")
    deck = actions.start_match(member, 10, track=track).game.deal.decks[0]
    assert {CARDS["D"], CARDS["±2"]} <= set(deck)


def test_a_beaten_table_is_replayed_for_medals_and_never_for_credits(client, member):
    medals = [{"title": "Hard", "conditions": THREE_TWENTIES}]
    track = tale([{"slug": "a", "medals": medals, **PURSE}, "b"])
    before = play(member, track, stake=50)
    assert not StageAward.objects.exists()
    assert "not played for a stake" in client.post(f"{HOME}stages/a/play/", {"stake": 50}).text
    Stage.objects.filter(slug="a").update(medals=[*medals, {"title": "Up", "conditions": NO_BUST}])
    for _ in range(2):
        after = play(member, track, "a")
    assert (after.holdings, after.matches_played) == (before.holdings, 1)
    assert list(StageAward.objects.values_list("title", "rank")) == [("Up", 3)]
    Stage.objects.update(medals=medals)
    assert "before this table changed" in client.get(f"{HOME}stages/a/").text


def test_a_side_table_has_its_own_purse_and_leaves_the_way_as_it_was(member):
    side = {"slug": "s", "kind": "side", "prize_credits": 5, **PURSE}
    track = tale(["a", side, {"slug": "b", **PURSE}])
    with pytest.raises(RefusedError, match="not open"):
        play(member, track, "s", 10)
    play(member, track)
    campaign = play(member, track, "s", 20, won=False)
    assert (campaign.holdings_at(stage("s")).purse, campaign.purse) == (70, 50)
    actions.retry_level(member, track=track)
    campaign = play(member, track, "s", 50)
    assert (campaign.stage, campaign.level, campaign.credits) == (stage("b"), 2, 255)
    assert Whereabouts(campaign).side_tables == []


def test_someone_who_arrives_with_nothing_can_retry_into_a_stake(member):
    track = tale(["a", {"slug": "b", **PURSE}], shop=[{"card": "D", "price": 200}])
    trades.buy(member, CARDS["D"], track=track)
    assert play(member, track).credits == 0
    actions.retry_level(member, track=track)
    assert actions.current(member, track).credits == 10


def test_barred_cards_stay_out_and_the_usual_deck_is_kept(client, member):
    track = tale(
        [{"slug": "a", "barred": "-1 -2 -3 -4"}, {"slug": "b", "borrowed_deck": "D " * 10}]
    )
    usual = "+1 +2 +3 +4 +5 +6 -1 -2 -3 -4"
    assert "Barred here" in client.post(f"{HOME}deck/", {"deck": usual}).text
    play(member, track)
    play(member, track)
    barred, borrowed = (match.game.deal.decks[0] for match in Match.objects.order_by("id"))
    assert len(barred) == 10
    assert not set(barred) & set(parse_cards("-1 -2 -3 -4"))
    assert borrowed == parse_cards("D " * 10)


def test_the_shop_says_what_a_card_adds_and_puts_it_in_the_deck(client, member):
    shop = [{"card": "±3", "price": 20}, {"card": "+1", "price": 5}]
    track = tale(["a"], shop=shop)
    best = client.get(f"{HOME}shop/").context["best"]
    assert (best.listing.card, best.swap.gain > 0.01) == (CARDS["±3"], True)
    bought = client.post(f"{HOME}shop/buy/", {"card": "±3"}, follow=True).text
    assert f"It replaces {best.swap.out}" in bought
    assert CARDS["±3"] in actions.start_match(member, 0, track=track).game.deal.decks[0]


def test_a_draft_is_hidden_but_whoever_is_under_way_finishes(client, member):
    track = tale(["a", "b"])
    play(member, track)
    track.storyline.status = "draft"
    track.storyline.save()
    assert "Tale" in client.get("/campaigns/").text
    assert "yours was kept" in client.post(f"{HOME}start-again/", follow=True).text
    assert play(member, track).finished_at
    client.force_login(make_member("other"))
    for page in ("/campaigns/", HOME, f"{HOME}map/", f"{HOME}shop/", f"{HOME}play-test/"):
        assert "Tale" not in client.get(page, follow=True).text
    assert client.post(f"{HOME}play/").url == "/campaigns/"


def test_a_scene_is_not_shown_before_its_time_and_its_words_stay_text(client, member):
    scenes = {"before": [{"says": "<b>Hello</b>"}], "after": [{"who": "gone", "says": "The twist"}]}
    track = tale(["a", {"slug": "b", **scenes}, "c"])
    assert "Hello" not in client.get(f"{HOME}stages/b/").text
    play(member, track)
    assert "&lt;b&gt;Hello" in client.get(HOME).text
    assert "The twist" not in client.get(f"{HOME}stages/b/won/", follow=True).text
    play(member, track)
    assert all(words in client.get(f"{HOME}stages/b/").text for words in ("Hello", "The twist"))


def test_an_old_page_deals_nothing_once_the_twist_has_changed(client, member):
    tale(["a"])
    form = form_on(client.get(HOME), f"{HOME}play/")
    Stage.objects.update(missing="9 10")
    assert "moved on since that page" in client.post(f"{HOME}play/", form).text
    assert not Match.objects.exists()


def test_a_choice_and_a_last_match_count_once_when_sent_together(transactional_db, member):
    track = tale([{"slug": "start", "prize_credits": 9}, *FORK[1:]])
    match = actions.start_match(member, 0, track=track)
    at_once(*[lambda: end_match(match, won=True)] * 3)
    made = at_once(*(lambda s=s: actions.choose_way(member, s, track) for s in ("left", "right")))
    assert made.count(None) == 1
    assert (actions.current(member, track).credits, Victory.objects.count()) == (209, 1)


EDITS = {
    "its stage is retired": lambda: Stage.objects.filter(slug="left").update(is_retired=True),
    "all are retired": lambda: Stage.objects.update(is_retired=True),
    "the next is deleted": lambda: stage("end").delete(),
    "it is moved last": lambda: Stage.objects.filter(slug="left").update(order=9, kind="next"),
    "it is moved first": lambda: Stage.objects.filter(slug="left").update(order=0),
    "it becomes a side table": lambda: Stage.objects.filter(slug="left").update(kind="side"),
    "purses become matches": lambda: Stage.objects.update(goal="match"),
    "matches become purses": lambda: Stage.objects.update(goal="purse", max_stake=9999),
    "stakes are raised": lambda: Stage.objects.update(min_stake=5000, max_stake=9000),
}


@pytest.mark.parametrize("moment", ["at the fork", "at the table", "during the match"])
@pytest.mark.parametrize("edit", EDITS.values(), ids=EDITS)
def test_no_edit_strands_or_robs_a_player(client, member, edit, moment):
    track = tale([{"slug": "start", "prize_cards": "D"}, {"slug": "left", **PURSE}, *FORK[2:]])
    before = play(member, track).holdings
    if moment != "at the fork":
        actions.choose_way(member, "left", track)
    if moment == "during the match":
        actions.start_match(member, 50, track=track)
    edit()
    for _ in range(12):
        assert {client.get(HOME + page).status_code for page in ("", "map/", "shop/")} == {200}
        campaign = actions.current(member, track)
        if campaign.finished_at:
            break
        if (at := campaign.stage) is None:
            choices = Whereabouts(campaign).choices
            actions.choose_way(member, choices[0].slug if choices else "", track)
        else:
            most = min(campaign.credits, campaign.holdings_at(at).purse, at.max_stake)
            play(member, track, stake=most if at.is_for_purse else 0)
    assert campaign.finished_at
    assert (campaign.credits >= before.credits, campaign.holdings.cards) == (True, before.cards)


def test_what_players_have_reached_cannot_be_deleted(member):
    track = tale(["a", "b", "c"])
    play(member, track)
    for row in (stage("a"), stage("b"), track.storyline):
        with pytest.raises(ProtectedError):
            row.delete()


def test_a_side_table_that_has_been_played_cannot_be_deleted_and_outlasts_its_host(member):
    sides = [{"slug": slug, "kind": "side", **PURSE} for slug in ("s", "t")]
    track = tale([*FORK[:3], *sides, "end"])
    play(member, track)
    actions.choose_way(member, "right", track)
    play(member, track)
    play(member, track, "s", 30, won=False)
    with pytest.raises(ProtectedError):
        stage("s").delete()
    Stage.objects.filter(slug="right").update(is_retired=True)
    assert Whereabouts(actions.current(member, track)).side_tables == [stage("s"), stage("t")]


def test_neither_a_side_table_nor_a_choice_costs_a_player_their_retry(member):
    prize = {"prize_cards": "D", "prize_credits": 7}
    sides = [{"slug": "s", "kind": "side", **PURSE}, {"slug": "t", "kind": "side", **prize}]
    track = tale(["start", *sides, {"slug": "left", **PURSE}, *FORK[2:]])
    play(member, track)
    play(member, track, "s", 50, won=False)
    actions.choose_way(member, "left", track)
    play(member, track, stake=50, won=False)
    play(member, track, "t")
    play(member, track, "s", 100)
    actions.retry_level(member, track=track)
    credits, cards, purse = actions.current(member, track).holdings
    assert (credits, len(cards), purse) == (200 + 50 + 7, 11, 50)


def test_moving_a_passed_stage_skips_nothing_and_deleting_a_choice_leaves_the_other(member):
    track = tale(FORK)
    campaign = play(member, track)
    stage("left").delete()
    assert Whereabouts(campaign).choices == [stage("right")]
    Stage.objects.filter(slug="start").update(order=9)
    assert Whereabouts(campaign).choices == [stage("right")]


def test_a_table_lends_the_card_that_passing_needs(client, member):
    track = tale([{"slug": "a", "conditions": [{"kind": "play_card", "value": "±3"}]}])
    assert "the table lends you some" in client.get(HOME).text
    assert actions.start_match(member, 0, track=track).game.deal.decks[0].count(CARDS["±3"]) == 2
    assert CARDS["±3"] not in actions.current(member, track).holdings.cards


def test_the_one_who_is_beaten_is_the_one_who_sat_there(member):
    match = actions.start_match(member, 0, track=tale(["a"]))
    Stage.objects.update(opponent=make_opponent("newcomer", in_campaign=False))
    end_match(match, won=True)
    assert Victory.objects.get().opponent.name == match.opponent.name
