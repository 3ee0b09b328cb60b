import json
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from game import matches
from game.bots.decks import DECKS
from game.bots.players import bot_named
from game.bots.simulation import play_all
from game.engine.deal import Deal
from game.engine.moves import parse_move
from game.engine.play import apply, legal_moves
from game.engine.record import write_record
from game.models import Match
from game.modes import mode_of
from game.practice.coach import coach
from game.review.analysis import GRADES, Analysis, analyse
from game.review.summary import summary_in_words
from game.tutorial import actions as tutorial
from game.tutorial.lessons import FIRST_MATCH, LESSONS
from tests.support.factories import fresh, make_match, make_member, play_out, post_move
from tests.support.live import seated_table
from tests.support.positions import deal, game, view
from tests.support.server import pazaak

# Ending the turn on a winning 19 throws the match away.
BLUNDER = deal("10", "10 8!", hand="+5", draws="9 10", sets=(2, 2))


def played(players, seed):
    bots = tuple(map(bot_named, players))
    return play_all([(Deal(seed, (DECKS["2"], DECKS["ii-hard"])), bots)])[0]


@pytest.fixture
def blundered(client, member):
    match = make_match(member, BLUNDER, allows_auto_stand=False)
    for _ in range(2):
        post_move(client, match, "end")
    return fresh(match)


@pytest.mark.parametrize("seed", "abc")
def test_master_loses_nothing_and_a_beginner_does(seed):
    match = played(("master", "beginner"), seed)
    analysis = analyse(match.steps, match.state.winner)
    assert analysis.lost(0) == 0 < analysis.lost(1)
    assert [curve[-1][1] for curve in analysis.curves] == [analysis.result(0), analysis.result(1)]


def test_with_nothing_left_to_the_opponent_the_remainder_is_small():
    steps = game("10", "10 8!", hand="+5", draws="9 10", sets=(2, 2), moves="end end").steps
    analysis = analyse(steps, 1)
    assert analysis.lost(0) > 80
    assert abs(analysis.remainder(0)) < 5


def test_a_draws_luck_is_its_chance_less_the_mean():
    # On 10 against a standing 18, with no hand, in the last set.
    lucks = {}
    for value in range(1, 11):
        steps = game("10", "10 8!", draws=str(value), sets=(2, 2)).steps
        lucks[value] = analyse(steps, 0).luck(0)
    copies = {value: {8: 3, 10: 2}.get(value, 4) for value in lucks}
    assert sum(copies[value] * luck for value, luck in lucks.items()) == pytest.approx(0, abs=0.2)
    assert lucks[10] == lucks[9] > lucks[8] > lucks[7]


def test_a_decision_is_judged_only_on_what_could_be_seen():
    def lost(their_hand, later):
        steps = game(
            "10", "9", hand="+4", their_hand=their_hand, draws=f"3 {later}", moves="stand"
        ).steps
        return analyse(steps, 1).lost(0)

    assert lost("+1", "10") == lost("±6", "2") > 0


def test_the_commands_figures_follow_from_the_draws_and_decisions_that_it_lists():
    games = [played(("amateur", "classic"), seed) for seed in "ab"]
    lines = [json.dumps(write_record(each)) for each in games]
    done = pazaak("review", "--json", "-", stdin="\n".join([*lines, '{"format": 1}']).encode())
    *reviews, refused = map(json.loads, done.stdout.splitlines())
    assert (len(reviews), list(refused), done.returncode) == (2, ["error"], 1)
    for review, match in zip(reviews, games, strict=True):
        drawn = [value for each in write_record(match)["sets"] for value in each["draws"]]
        assert [draw["value"] for draw in review["draws"]] == drawn
        luck = sum(draw["luck"] * (1 - 2 * draw["seat"]) for draw in review["draws"])
        assert review["luck"] == pytest.approx([luck, -luck], abs=0.02)
        assert review["result"][match.state.winner] == 100
        for seat in (0, 1):
            errors = [d for d in review["decisions"] if d["seat"] == seat and d["grade"] != "good"]
            assert review["lost"][seat] == pytest.approx(sum(d["lost"] for d in errors), abs=0.02)
    assert any(review["lost"][0] for review in reviews)


def test_luck_and_mistakes_explain_most_of_a_result_against_master():
    """The remainder is what they leave unexplained: 50 points, if they explained nothing."""
    games = [played(("amateur", "master"), seed) for seed in "abcdefgh"]
    remainders = [abs(analyse(each.steps, each.state.winner).remainder(0)) for each in games]
    assert sum(remainders) / len(games) < 25


def test_a_review_is_public_names_the_blunder_and_is_computed_once(blundered, monkeypatch):
    address = f"{blundered.get_absolute_url()}review/"
    page = Client().get(address).text
    for expected in ("made costly mistakes", "Better: Stand", blundered.game.deal.commitment):
        assert expected in page
    monkeypatch.setattr("game.review.stored.analyse", None)
    assert Client().get(address).status_code == 200


def test_a_review_says_you_only_to_whoever_held_the_seat(client, blundered):
    address = f"{blundered.get_absolute_url()}review/"
    assert client.get(address).context["summary"].startswith("You made costly mistakes")
    assert Client().get(address).context["summary"].startswith("revan made costly mistakes")


def test_the_review_of_a_match_quit_at_once_says_so_and_praises_nobody(client, member):
    match = make_match(member, BLUNDER, allows_auto_stand=False)
    matches.resign(match, 0)
    page = client.get(f"{match.get_absolute_url()}review/").text
    assert "You quit the match." in page
    assert "played well" not in page


def test_an_unfinished_match_has_no_review_replay_or_record(client, member):
    address = make_match(member, deal("5", draws="5")).get_absolute_url()
    assert {client.get(address + p).status_code for p in ("review/", "replay/", "record.json")} == {
        404
    }


def test_try_it_again_returns_to_the_worst_decision(client, blundered):
    client.post(f"{blundered.get_absolute_url()}try-again/")
    retry = Match.objects.latest("id")
    assert (retry.game.state.totals, retry.game.state.sets_won) == ((19, 18), (2, 2))
    assert retry.game.deal.seed != blundered.game.deal.seed
    client.post(f"{retry.get_absolute_url()}restart/")
    assert Match.objects.latest("id").game.state.totals == (19, 18)


def test_try_it_again_seats_the_second_player_of_a_live_match(client, member):
    live = seated_table(
        make_member("malak"),
        member,
        deal("10 8!", "10", their_hand="+5", draws="9 10", sets=(1, 2)),
    )
    member.auto_stand = live.match.player1.auto_stand = False
    matches.play(live.match, 1, 0, parse_move("end"))
    matches.resign(live.match, 1)
    client.post(f"{live.match.get_absolute_url()}try-again/")
    state = Match.objects.latest("id").game.state
    assert (state.totals, state.sets_won, state.turn, len(state.hands[0])) == (
        (19, 18),
        (2, 1),
        0,
        1,
    )


def upload(client, data):
    return client.post("/replay/", {"record": SimpleUploadedFile("match.json", data)}).text


def test_an_uploaded_record_opens_with_its_names_as_text(client, db):
    record = write_record(played(("classic", "classic"), "a")) | {"names": ["<b>Me</b>", "You"]}
    page = upload(client, json.dumps(record, indent=1).encode("utf-16"))
    assert "&lt;b&gt;Me&lt;/b&gt; wins the set" in page
    assert "<b>Me" not in page


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b" " * 200_001, "limit of 200 kB"),
        (b"\x89PNG", "Broken JSON"),
        (json.dumps(write_record(game("5"))).encode(), "unfinished"),
    ],
    ids=["large", "not JSON", "unfinished"],
)
def test_a_bad_upload_is_explained(client, db, data, why):
    assert why in upload(client, data)


def test_the_coach_counts_the_cards_and_gives_a_reason():
    coaching = coach(view("10 6", "10 9!", hand="+4", sets=(2, 2)))
    assert coaching.bust == pytest.approx(100 * 20 / 36)
    assert coaching.options[0][1:] == ("Play +4", pytest.approx(100, abs=0.01))
    assert coaching.reason == "It makes 20, and that wins the set."


def test_the_coach_advises_only_in_practice(client, member, content):
    client.post("/campaign/play/", {"stake": 10})
    client.post("/highscore/play/", {"stake": 5})
    client.post("/quests/closing-time/")
    client.post("/daily/")
    client.post("/play/")
    seated_table(member, make_member("malak"))
    answers = {
        m.mode: client.get(f"/match/{m.code}/coach/").status_code for m in Match.objects.all()
    }
    assert answers.pop("practice") == 200
    assert list(answers.values()) == [403] * 5


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_each_lesson_is_won_by_following_it_and_holds_the_player_to_it(client, member, lesson):
    match = tutorial.start(member, lesson)
    assert "In this lesson" in post_move(client, match, "stand").text
    for move, _ in lesson.guidance:
        assert not fresh(match).ending
        post_move(client, match, move)
    assert fresh(match).winner == 0
    assert analyse(fresh(match).game.steps, 0).errors(0) == []


def test_the_first_lesson_never_refuses_a_card_that_wins_where_the_guided_move_does_not(member):
    def wins(state, move):
        step = apply(state, move)
        step = step if step.result or not move.card else apply(step.state, parse_move("stand"))
        return bool(step.result) and step.result.winner == 0

    match = tutorial.start(member, FIRST_MATCH)
    while not match.ending:
        state, move = match.game.state, str(mode_of(match).guide(match).move)
        winning = [str(each) for each in legal_moves(state) if wins(state, each)]
        assert winning in ([], [move]) or move == "stand"
        matches.play(match, 0, match.version, parse_move(move))
    assert any("nine slots" in text for _, text in FIRST_MATCH.guidance)


def test_the_profile_pages_its_history_and_the_download_leaves_out_unfinished_matches(
    client, member
):
    for seed in range(17):
        play_out(make_match(member, Deal(str(seed), (DECKS["2"], DECKS["2"]))))
    secret = make_match(member, Deal("still-secret", (DECKS["2"], DECKS["2"])))
    first = client.get("/profile/").context
    assert len(first["history"]) == 15
    assert len(client.get("/profile/", {"before": first["older"]}).context["history"]) == 2
    form = client.get("/profile/form/").context
    assert sum(form["dealt"].expected.values()) == pytest.approx(form["dealt"].drawn.total())
    assert len(form["chart"].values) == 17
    data = client.get("/profile/data.json")
    assert len(data.json()["matches"]) == 17
    assert secret.deal["seed"] not in data.text


@pytest.mark.parametrize("seed", "abcdefgh")
def test_the_total_of_mistakes_is_the_sum_of_those_listed(client, member, seed):
    match = played(("regular", "classic"), seed)
    stored = make_match(member, match.deal)
    matches.advance(stored, match)
    page = client.get(f"{stored.get_absolute_url()}review/")
    listed = re.findall(r'class="tag (\w+)">.*?<b>−(\d+)</b>', page.text, re.DOTALL)
    total = sum(int(points) for _, points in listed)
    assert page.context["account"]["lost"] == -total
    assert (f"cost you {total}." if total else "none went to mistakes") in page.context["summary"]
    for grade, points in listed:
        assert grade == next(name for name, least in GRADES.items() if int(points) >= least)


def test_a_stored_loss_too_small_to_list_is_not_charged_and_none_rounds_up_a_grade():
    decisions = [[step, 0, "end", "stand", lost] for step, lost in enumerate([1.9, 1.6, 7.8, 5.6])]
    analysis = Analysis.load([0, decisions, [], []])
    assert [(error.grade, error.points) for error in analysis.errors(0)] == [
        ("mistake", 7),
        ("mistake", 6),
    ]
    assert (analysis.points_lost(0), analysis.lost(0)) == (13, pytest.approx(13.4))


@pytest.mark.parametrize("seat", [0, 1])
def test_a_cards_luck_has_one_sign_in_the_review_and_the_replay(client, member, seat):
    match = play_out(make_match(member, Deal("a", (DECKS["2"], DECKS["2"]))))
    pages = [
        client.get(f"/match/{match.code}/{page}/?seat={seat}") for page in ("review", "replay")
    ]
    frames = pages[1].context["frames"].split("<template")[1:]
    for swing in pages[0].context["swings"][:3]:
        told = f"for {match.names[seat]}: {swing['luck']:+d} points".replace("-", "−")
        assert told in frames[swing["step"]]


def test_a_moment_after_a_tie_has_one_set_number_and_a_restart_keeps_its_card(client, member):
    tied = deal(
        "10", "10 8!", hand="+1", draws="8 / 10 10 8 9 10", sets=(1, 0), starter="alternate"
    )
    match = make_match(member, tied, allows_auto_stand=False)
    for move in ("stand", "end", "+1", "end", "end"):
        post_move(client, match, move)
    matches.resign(fresh(match), 0)
    worst = client.get(f"/match/{match.code}/review/").context["errors"][0]
    frames = client.get(f"/match/{match.code}/replay/").context["frames"].split("<template")
    in_replay = re.findall(r">Set (\d)<", "".join(frames[: worst["decision"].step + 2]))[-1]
    assert (worst["set"], in_replay) == (3, "3")
    address = f"/match/{match.code}/try-again/"
    for moves in ("", "end", ""):
        table = client.post(address, follow=True)
        retry = Match.objects.latest("id")
        assert (">Set 3<" in table.text, retry.game.state.totals) == (True, (20, 18))
        for move in moves.split():
            post_move(client, retry, move)
        address = f"/match/{retry.code}/restart/"
    assert Match.objects.count() == 4


def test_a_replay_says_who_won_and_who_quit(client, blundered, member):
    assert "Dealer won the match, 3–2." in client.get(f"/match/{blundered.code}/replay/").text
    matches.resign(quit_early := make_match(member, BLUNDER, allows_auto_stand=False), 0)
    page = client.get(f"/match/{quit_early.code}/replay/").text
    assert "revan quit the match. Dealer won." in page
    record = json.dumps(matches.record_of(quit_early)).encode()
    assert "revan quit or forfeited. Dealer won." in upload(client, record)


def test_a_finished_match_offers_no_quit_and_an_onlooker_reads_names(client, member):
    table = seated_table(member, make_member("malak"), deal("4", "8!", draws="1", sets=(0, 2)))
    assert "Quit the match" in client.get(table.get_absolute_url()).text
    matches.play(table.match, 0, 0, parse_move("stand"))
    page = client.get(table.get_absolute_url()).text
    assert ("Quit" in page, "counts as a loss" in page, "Lost 5–8" in page) == (False, False, True)
    assert "malak won 8–5" in Client().get(table.get_absolute_url()).text


@pytest.mark.parametrize(
    ("accuracy", "has_won", "verdict"),
    [
        (91, True, "You mostly played well"),
        (80, False, "You mostly played well"),
        (60, True, "You won with room to improve"),
        (60, False, "You made costly mistakes"),
    ],
)
def test_one_dear_slip_is_no_verdict_on_a_whole_match(accuracy, has_won, verdict):
    assert summary_in_words(0, 20, "", accuracy, has_won=has_won).startswith(verdict)
