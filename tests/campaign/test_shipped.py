from campaign.content.shipped import load_shipped_content
from campaign.models import Opponent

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
