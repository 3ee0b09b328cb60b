from campaign.content.models import ShippedItem
from campaign.content.shipped import load_shipped_content
from campaign.opponents.models import Opponent
from campaign.quests.jobs import SolveAgain
from campaign.quests.models import Chapter, Quest, UnsolvedMedal
from campaign.quests.puzzle_lines import is_on_script
from campaign.quests.solutions import QuestCopy, replayed
from game.bots.players import bot_named
from game.bots.simulation import movers_view
from game.engine.game import Game
from game.jobs.models import Job
from tests.support.factories import make_quest

ONE_IDEA = ("the-puzzle-box", "the-locked-drawer")
PACK = "format: 1\nopponents:\n" + "".join(
    f"- {{id: {slug}, name: NAME, deck: {'+1 ' * 10}}}\n" for slug in ("kept", "edited", "deleted")
)


def test_all_of_it_loads_and_loading_again_changes_nothing(db, caplog):
    assert load_shipped_content() > 0
    assert load_shipped_content() == 0
    assert not caplog.records


def test_an_upgrade_never_overwrites_an_admins_edit(db, tmp_path):
    file = tmp_path / "pack.yaml"
    file.write_text(PACK.replace("NAME", "Old"))
    load_shipped_content([file])
    Opponent.objects.filter(slug="edited").update(purse=7)
    Opponent.objects.filter(slug="deleted").delete()
    file.write_text(PACK.replace("NAME", "New"))
    load_shipped_content([file])
    assert dict(Opponent.objects.values_list("slug", "name")) == {"kept": "New", "edited": "Old"}


def test_forty_eight_quests_in_eight_chapters(content):
    tags = [tag for quest in Quest.objects.all() for tag in quest.tags]
    assert (Quest.objects.count(), Chapter.objects.count()) == (48, 8)
    assert tags.count("Mid-match") >= 10
    assert tags.count("Limited cards") >= 10
    assert tags.count("Puzzle") == 20
    crooked = Quest.objects.filter(chapter__slug="crooked-tables")
    assert [quest.setup.has_twist for quest in crooked] == [True] * 6
    assert not Quest.objects.filter(winning_text="").exists()


def test_every_medal_has_a_match_that_earns_it_against_the_real_opponent(content):
    for quest in Quest.objects.all():
        brief, medals = QuestCopy.of(quest), list(quest.medals.all())
        assert len(medals) == (1 if quest.chapter.slug in ONE_IDEA else 5)
        for medal in medals:
            assert replayed(brief, medal.challenge, medal.solution), (quest, medal)


def test_every_puzzle_can_be_reasoned_out_from_what_it_shows(content):
    for quest in Quest.objects.exclude(draws=""):
        brief = QuestCopy.of(quest)
        assert quest.shows_draws and len(quest.hints.splitlines()) >= 2, quest
        assert quest.opponent_hand_open or not brief.setup.script.hand_sizes[1], quest
        for medal in quest.medals.all():
            assert is_on_script(replayed(brief, medal.challenge, medal.solution)), (quest, medal)


def test_no_puzzle_of_one_idea_falls_to_luck_or_to_both_usual_ways_of_playing(content):
    for quest in Quest.objects.filter(chapter__slug__in=ONE_IDEA):
        brief = QuestCopy.of(quest)
        start = Game.start(brief.deal("puzzle", ()))
        ends = every_end(start, brief.opponent)
        assert all(map(is_on_script, ends)), quest
        usual = [
            every_end(start, brief.opponent, bot_named(name)) for name in ("classic", "master")
        ]
        assert 1 in {end.state.winner for (end,) in usual}, quest


def every_end(game, opponent, player=None):
    if not game.state.awaits_move or not is_on_script(game):
        return [game]
    view, mover = movers_view(game), opponent if game.state.turn else player
    moves = [mover(view)] if mover else view.legal_moves
    return [end for move in moves for end in every_end(game.after(move), opponent, player)]


def test_a_solution_lapses_when_the_opponent_changes(content):
    Opponent.objects.update(skill=0, temperament="reckless")
    medal = Quest.objects.get(slug="the-champs-chair").medals.last()
    assert not replayed(QuestCopy.of(medal.quest), medal.challenge, medal.solution)


def upgrade_that_changes_how_opponents_play():
    ShippedItem.objects.filter(key="play").update(source="older")
    load_shipped_content()
    while job := Job.objects.filter(status="waiting").first():
        SolveAgain().run(job)
        job.delete()


def test_an_upgrade_solves_an_authors_puzzle_again_or_flags_it(admin_client, content, monkeypatch):
    monkeypatch.setattr("campaign.quests.jobs.SOLVE_SECONDS", 1)
    assert not Job.objects.exists()
    Quest.objects.all().delete()
    sound, broken = (
        make_quest("sound"),
        make_quest("broken", opponent_board="10 10", player_hand="-3"),
    )
    upgrade_that_changes_how_opponents_play()
    medal = sound.medals.get()
    assert replayed(QuestCopy.of(sound), medal.challenge, medal.solution)
    assert [flag.medal.quest for flag in UnsolvedMedal.objects.all()] == [broken]
    for page in ("/admin/", "/admin/campaign/quest/"):
        assert f"/admin/campaign/quest/{broken.pk}/" in admin_client.get(page).text
    Quest.objects.filter(pk=broken.pk).update(player_hand="±1T")
    upgrade_that_changes_how_opponents_play()
    assert not UnsolvedMedal.objects.exists()


def test_an_opponent_edited_before_there_were_lines_gets_them_once(content):
    ShippedItem.objects.filter(key="lines").delete()
    Opponent.objects.filter(slug="niklos").update(lines={}, purse=7)
    Opponent.objects.filter(slug="garouk").update(lines={}, name="Somebody else")
    load_shipped_content()
    assert [each.slug for each in Opponent.objects.all() if not each.lines] == ["garouk"]
    Opponent.objects.filter(slug="niklos").update(lines={})
    load_shipped_content()
    assert Opponent.objects.values_list("lines", "purse").get(slug="niklos") == ({}, 7)
