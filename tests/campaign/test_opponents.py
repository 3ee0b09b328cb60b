import io

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from PIL import Image

from campaign.highscore.models import Tier
from campaign.journey.actions import roster
from campaign.opponents.models import Opponent
from game.bots.decks import DECKS
from game.engine.cards import in_order
from tests.support.factories import make_opponent

FORM = {
    "name": "Newcomer",
    "slug": "newcomer",
    "portrait": "spacer",
    "deck": "+/-1 d 2&4 +1 +1 +1 +1 −2 -2 -2",
    "temperament": "erratic",
    "purse": 100,
    "min_stake": 10,
    "max_stake": 50,
}


def image(size=(300, 500), kind="PNG", mode="RGB"):
    data = io.BytesIO()
    Image.new(mode, size).save(data, kind)
    return data.getvalue()


def add(client, upload=None, **changes):
    files = {"upload": SimpleUploadedFile("face.png", upload)} if upload else {}
    return client.post("/admin/campaign/opponent/add/", FORM | changes | files)


def test_all_21_ship_with_a_deck_from_the_games_their_own_portrait_and_lines(content):
    opponents = list(roster())
    assert len({opponent.portrait for opponent in opponents}) == len(opponents) == 21
    for opponent in opponents:
        assert opponent.cards in map(in_order, DECKS.values())
        assert all(
            (opponent.where, opponent.greeting, opponent.winning, opponent.losing, opponent.broke)
        )


def test_an_upload_is_redrawn_as_a_small_square(admin_client):
    add(admin_client, image(kind="JPEG") + b"<script>")
    served = admin_client.get(Opponent.objects.get().computer.portrait_url)
    assert Image.open(io.BytesIO(served.content)).size == (256, 256)
    assert b"<script>" not in served.content


@pytest.mark.parametrize(
    ("upload", "why"),
    [
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "not a whole PNG"),
        (image()[:100], "not a whole PNG"),
        (b"0" * 4_000_001, "limit of 4 MB"),
        (image((6000, 6000), mode="1"), "25 million pixels"),
    ],
    ids=["svg", "cut short", "heavy", "huge"],
)
def test_a_bad_upload_is_refused(admin_client, upload, why):
    assert why in add(admin_client, upload).text
    assert not Opponent.objects.exists()


def test_validation_names_each_fault(admin_client):
    page = add(admin_client, deck="+1", skill=101, min_stake=60).text
    for fault in ("this one has 1", "less than or equal to 100", "below the lowest"):
        assert fault in page


def test_prices_and_tiers_have_their_admin_pages(admin_client, content):
    for model in ("campaign/shopcard", "campaign/tier", "campaign/opponent", "game/cardsetting"):
        assert admin_client.get(f"/admin/{model}/").status_code == 200


def test_balance_prints_each_level_and_fails_on_a_missed_target(content, capsys):
    Opponent.objects.update(in_campaign=False)
    Tier.objects.exclude(from_stake=1).delete()
    make_opponent("pushover", skill=None, purse=10)
    with pytest.raises(CommandError, match="target was missed"):
        call_command("balance", matches=20, campaigns=3, only="campaign")
    printed = capsys.readouterr().out
    assert "1  Pushover" in printed
    assert "MISSED Median campaign" in printed
