from campaign.quests import puzzles
from campaign.quests.models import Award, Quest
from game.models import Match
from tests.support.factories import HTMX, fresh, make_quest, play_quest, post_move

# 14, then 23: only the -3, played at either total, leads to a win.
PUZZLE = {"draws": "4 9 10", "player_hand": "-3", "shows_draws": True}


def take_back(client, match, version=None):
    data = {"version": fresh(match).version if version is None else version}
    return client.post(f"{match.get_absolute_url()}take-back/", data, headers=HTMX)


def hint(client, match, count):
    return client.get(f"{match.get_absolute_url()}hints/", {"count": count}).text


def moves_of(match):
    return " ".join(map(str, fresh(match).game.moves))


def test_the_coming_draws_are_those_not_yet_drawn(client, member):
    match = play_quest(client, member, make_quest(**PUZZLE | {"draws": "4 9 10 / 1 2"}), "")
    assert [each.cards for each in puzzles.coming_draws(match.game)] == [(9, 10), (1, 2)]
    post_move(client, match, "end")
    assert puzzles.coming_draws(fresh(match).game)[0].cards == (10,)
    assert 'id="coming"' in client.get(match.get_absolute_url()).text


def test_the_draws_stay_hidden_unless_the_author_shows_them(client, member):
    match = play_quest(client, member, make_quest(), "")
    assert 'id="coming"' not in client.get(match.get_absolute_url()).text


def test_a_press_takes_back_one_move_however_often_it_arrives(client, member):
    match = play_quest(client, member, make_quest(**PUZZLE), "end -3")
    take_back(client, match, match.version)
    assert "already moved on" in take_back(client, match, match.version).text
    assert moves_of(match) == "end"
    take_back(client, match)
    assert "no move to take back" in take_back(client, match).text


def test_a_move_from_before_a_take_back_is_refused(client, member):
    match = play_quest(client, member, make_quest(**PUZZLE), "end")
    take_back(client, match)
    post_move(client, match, "stand", version=0)
    assert moves_of(match) == ""


def test_taking_back_a_loss_goes_on_in_one_new_attempt(client, member):
    lost = play_quest(client, member, make_quest(**PUZZLE), "end end")
    addresses = {take_back(client, lost)["HX-Redirect"] for _ in range(2)}
    again = Match.objects.exclude(pk=lost.pk).get()
    assert (addresses, moves_of(again), fresh(lost).winner) == (
        {again.get_absolute_url()},
        "end",
        1,
    )
    for move in ("-3", "stand"):
        post_move(client, again, move)
    assert Award.objects.count() == 1


def test_a_card_that_was_left_to_chance_is_not_known_the_second_time(client, member):
    seen = play_quest(client, member, make_quest(**PUZZLE | {"draws": "1"}), "end")
    take_back(client, seen)
    assert Match.objects.get(ending="").deal["seed"] != seen.deal["seed"]


def test_only_a_puzzle_has_take_backs_and_hints(client, member):
    match = play_quest(client, member, make_quest(draws=""), "-3")
    assert "only in a puzzle" in take_back(client, match).text
    assert client.get(f"{match.get_absolute_url()}hints/").status_code == 404
    assert moves_of(match) == "-3"


def test_hints_come_one_at_a_time_and_end_with_a_move(client, member):
    match = play_quest(client, member, make_quest(**PUZZLE, hints="Count.\nMend it."), "end")
    assert "Count." not in client.get(match.get_absolute_url()).text
    assert ("Count." in hint(client, match, 1), "Mend" in hint(client, match, 1)) == (True, False)
    assert "Mend it." in hint(client, match, 2)
    assert "For “Medal 1”: Play" in hint(client, match, 3)


def test_a_hint_says_when_the_way_is_lost(client, member):
    quest = make_quest(**PUZZLE | {"player_hand": "-3 +1"})
    match = play_quest(client, member, quest, "+1 end")
    assert "Take a move back" in hint(client, match, 1)


def test_an_edited_puzzle_gives_no_hint_that_was_written_for_other_cards(client, member):
    match = play_quest(client, member, make_quest(**PUZZLE), "end end")
    Quest.objects.update(draws="5 9 10", hints="New words.")
    assert "New words" not in hint(client, match, 1)
    assert "This puzzle has changed" in take_back(client, match).text
