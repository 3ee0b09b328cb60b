from campaign.content.models import ShippedItem
from campaign.content.shipped import load_shipped_content
from campaign.opponents.models import Opponent
from campaign.quests.jobs import SolveAgain
from campaign.quests.models import Chapter, Quest, UnsolvedMedal
from campaign.quests.solutions import QuestCopy, replayed
from game.jobs.models import Job
from tests.support.factories import make_quest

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


def test_thirty_quests_in_five_chapters(content):
    tags = [tag for quest in Quest.objects.all() for tag in quest.tags]
    assert (Quest.objects.count(), Chapter.objects.count()) == (30, 5)
    assert tags.count("Mid-match") >= 10
    assert tags.count("Limited cards") >= 10
    assert tags.count("Puzzle") >= 8


def test_every_medal_has_a_match_that_earns_it_against_the_real_opponent(content):
    for quest in Quest.objects.all():
        brief, medals = QuestCopy.of(quest), list(quest.medals.all())
        assert len(medals) == 5
        for medal in medals:
            assert replayed(brief, medal.challenge, medal.solution), (quest, medal)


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


def test_an_upgrade_solves_an_authors_puzzle_again_or_flags_it(admin_client, content):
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
