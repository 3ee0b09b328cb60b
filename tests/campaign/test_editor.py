"""The admin's forms: pressed twice, out of date, and editing medals that players hold."""

import pytest
from django.db import IntegrityError

from accounts.models import Player
from campaign.content.packs import export_pack, import_pack
from campaign.highscore.models import Tier
from campaign.journey.models import ShopCard
from campaign.opponents.models import Opponent
from campaign.quests import actions
from campaign.quests.models import Award, Medal, Quest
from tests.support.factories import at_once, fresh, make_member, make_quest, post_move
from tests.support.live import signed_in
from tests.support.pages import form_on

MEDALS = [[], [("win_set_on_total", 20)], [("hand_cards_at_most", 0)]]
FOUR_MORE = {"medals-TOTAL_FORMS": 5} | {f"medals-{n}-title": f"New {n}" for n in range(1, 5)}


def editor(quest):
    return f"/admin/campaign/quest/{quest.pk}/change/"


def opened(client, address):
    """Without its token, so that the editor's own guards are what is tested."""
    return form_on(client.get(address)) | {"csrfmiddlewaretoken": ""}


def titles():
    return list(Medal.objects.values_list("title", flat=True))


def win(client, player, quest, moves):
    match = actions.start_attempt(player, quest)
    for move in moves.split():
        post_move(client, match, move)
    return fresh(match).attempt.new_ranks


def held(client, quest):
    return [bool(award) for _, award in client.get(quest.get_absolute_url()).context["medals"]]


@pytest.mark.parametrize("names_its_revision", [True, False])
def test_saving_twice_stores_each_medal_once(admin_client, names_its_revision):
    address = editor(make_quest())
    form = opened(admin_client, address) | FOUR_MORE | ({} if names_its_revision else {"shown": ""})
    assert [admin_client.post(address, form).status_code for _ in range(2)] == [302, 302]
    assert titles() == ["Medal 1", "New 1", "New 2", "New 3", "New 4"]
    assert not any(
        change.fields for change in import_pack(export_pack(Quest.objects.all()).encode())
    )


def test_saves_at_the_same_moment_store_each_medal_once(transactional_db, admin_user):
    address, tabs = editor(make_quest()), [signed_in(admin_user) for _ in range(4)]
    form = opened(tabs[0], address) | FOUR_MORE
    answers = at_once(*(lambda tab=tab: tab.post(address, form).status_code for tab in tabs))
    assert (answers, len(titles())) == ([302] * 4, 5)
    form |= {"slug": "another", "medals-INITIAL_FORMS": 0, "medals-0-id": "", "medals-0-quest": ""}
    add = "/admin/campaign/quest/add/"
    answers = at_once(*(lambda tab=tab: tab.post(add, form).status_code for tab in tabs))
    assert (sorted(answers), len(titles())) == ([200, 200, 200, 302], 10)


def test_the_database_refuses_two_medals_of_one_rank(db):
    with pytest.raises(IntegrityError):
        Medal.objects.create(quest=make_quest(), rank=1, title="Again")


def test_a_stale_tab_is_told_why_keeps_what_was_typed_and_can_then_save(admin_client):
    address = editor(make_quest(medals=MEDALS))
    form = opened(admin_client, address) | {"title": "Typed"}
    Medal.objects.filter(rank=2).delete()
    Medal.objects.create(quest=Quest.objects.get(), rank=5, title="Theirs")
    refused = admin_client.post(address, form)
    assert "changed elsewhere after you opened it" in refused.text
    assert Quest.objects.get().title == "Quest"
    assert admin_client.post(address, form_on(refused)).status_code == 302
    assert titles() == ["Medal 1", "Medal 2", "Medal 3", "Theirs"]
    assert Medal.objects.get(rank=2).conditions == [{"kind": "win_set_on_total", "value": 20}]
    assert Quest.objects.get().title == "Typed"


def test_a_stale_tab_undoes_no_other_content(admin_client, content):
    address = f"/admin/campaign/opponent/{Opponent.objects.get(slug='garouk').pk}/change/"
    opponent = opened(admin_client, address) | {"name": "Typed"}
    shop = form_on(admin_client.get("/admin/campaign/shopcard/"), having="23")
    Opponent.objects.update(purse=7)
    ShopCard.objects.update(price=5)
    assert "changed elsewhere" in admin_client.post(address, opponent).text
    admin_client.post("/admin/campaign/shopcard/", shop | {"form-0-level": 3, "_save": "Save"})
    assert set(ShopCard.objects.values_list("price", "level")[:2]) == {(5, 3), (5, 1)}


def test_a_medal_stays_with_what_was_asked_when_ranks_are_swapped(client, admin_client, member):
    quest = make_quest(medals=MEDALS)
    win(client, member, quest, "stand")
    assert admin_client.get(editor(quest)).text.count("Held by one player.") == 2
    form = opened(admin_client, editor(quest)) | {"medals-1-rank": 3, "medals-2-rank": 2}
    assert "no longer on offer" not in admin_client.post(editor(quest), form, follow=True).text
    assert titles() == ["Medal 1", "Medal 3", "Medal 2"]
    assert held(client, quest) == [True, True, False]
    assert win(client, member, quest, "stand") == []
    assert win(client, member, quest, "+1 stand") == [3]
    assert Award.objects.count() == 3


def test_other_conditions_make_a_new_medal_and_the_editor_says_so(client, admin_client, member):
    quest = make_quest(medals=MEDALS[2:])
    win(client, member, quest, "stand")
    form = opened(admin_client, editor(quest)) | {"medals-0-conditions-value": 1}
    assert "is held by one player" in admin_client.post(editor(quest), form, follow=True).text
    assert held(client, quest) == [False]
    assert "Play no hand card." in client.get("/medals/").text
    assert win(client, member, quest, "stand") == [1]
    assert client.get("/medals/").context["held"] == 2


def test_a_line_break_counts_as_one_character(admin_client):
    address, story = editor(make_quest()), "\r\n".join(["x" * 59] * 10)
    admin_client.post(address, opened(admin_client, address) | {"story": story})
    assert len(Quest.objects.get().story) == 599


def test_a_checks_report_is_kept_and_publishes_only_what_it_was_about(admin_client, monkeypatch):
    monkeypatch.setattr("campaign.quests.jobs.CHECK_SECONDS", 0.1)
    quest, publish = make_quest(status="draft"), "/admin/campaign/quest/"
    checked = admin_client.post(editor(quest), opened(admin_client, editor(quest)) | {"_check": ""})
    report = admin_client.post(checked.url).url
    assert report in admin_client.get(f"{publish}solution/{Medal.objects.get().pk}/").text
    form = form_on(admin_client.get(report), publish) | {"csrfmiddlewaretoken": ""}
    Quest.objects.update(opponent_board="10 10")
    assert "edited since that report" in admin_client.post(publish, form, follow=True).text
    page = admin_client.get(report)
    assert "has changed since this check" in page.text
    assert Quest.objects.get().status == "draft"
    admin_client.post(publish, form_on(page, publish))
    assert Quest.objects.get().status == "published"


def test_someone_who_may_only_view_can_open_a_quest(client, db):
    viewer = make_member("viewer", is_staff=True)
    viewer.user_permissions.set(viewer.user_permissions.model.objects.filter(codename="view_quest"))
    assert signed_in(viewer).get(editor(make_quest())).status_code == 200


def test_two_tabs_that_edit_one_cell_of_a_list_do_not_undo_each_other(admin_client, content):
    address = "/admin/campaign/shopcard/"
    shop = form_on(admin_client.get(address), having="23") | {"form-0-price": 6, "_save": "Save"}
    ShopCard.objects.update(price=5)
    refused = admin_client.post(address, shop)
    assert ("It was set to 5 elsewhere" in refused.text, ShopCard.objects.first().price) == (
        True,
        5,
    )
    admin_client.post(address, form_on(refused, having="23") | {"_save": "Save"})
    assert ShopCard.objects.first().price == 6


def test_a_list_whose_row_was_deleted_says_so(admin_client, content):
    address = "/admin/campaign/tier/"
    tiers = form_on(admin_client.get(address), having=str(Tier.objects.count())) | {"_save": "Save"}
    Tier.objects.last().delete()
    assert "a row was deleted elsewhere" in admin_client.post(address, tiers, follow=True).text


def test_saving_a_quest_that_was_deleted_gives_back_what_was_typed(admin_client, db):
    address = editor(quest := make_quest())
    typed = {"story": "A long <night>.\r\nA short game.", "medals-0-title": "Last one out"}
    form = form_on(admin_client.get(address)) | typed
    quest.delete()
    page = admin_client.post(address, form).text
    assert "This quest was deleted elsewhere" in page
    assert "A long &lt;night&gt;.<br>A short game." in page
    assert ("Last one out" in page, "TOTAL" in page, Quest.objects.count()) == (True, False, 0)


def test_an_old_tab_does_not_lift_a_ban(admin_client, member):
    address = f"/admin/accounts/player/{member.pk}/change/"
    form = opened(admin_client, address) | {"email": "new@example.com", "groups": []}
    assert admin_client.post(address, form).status_code == 302
    form = opened(admin_client, address) | {"groups": []}
    Player.objects.filter(pk=member.pk).update(is_active=False)
    assert "changed elsewhere" in admin_client.post(address, form).text
    assert not Player.objects.get(pk=member.pk).is_active
