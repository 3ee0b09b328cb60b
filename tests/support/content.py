"""The shipped content for a test. It is validated and loaded once, and after that only copied."""

from copy import deepcopy

from campaign.content.authors import ensure_authors_group
from campaign.content.models import ShippedItem
from campaign.content.shipped import load_shipped_content
from campaign.highscore.models import Tier
from campaign.journey.models import ShopCard, Stage, Storyline
from campaign.opponents.models import Opponent
from campaign.quests.models import Chapter, Medal, Quest
from campaign.rewards.models import Reward
from game.bots.puzzles.found import shipped_puzzles
from game.live.models import OnlineCard
from game.models import CardSetting
from game.puzzles import library

MODELS = (
    *(CardSetting, OnlineCard, ShopCard, Opponent, Tier, Chapter, Quest, Medal),
    *(Storyline, Stage, Reward, ShippedItem),
)
_rows = {}


def add_shipped_content():
    if any(model.objects.exists() for model in MODELS):
        load_shipped_content()
    elif not _rows:
        load_shipped_content()
        _rows.update({model: list(model.objects.values()) for model in MODELS})
    else:
        for model, rows in deepcopy(_rows).items():
            model.objects.bulk_create(model(**row) for row in rows)
        ensure_authors_group()


def add_puzzles(count=60):
    """The first of the shipped ones. They take the themes in turn."""
    library.add(shipped_puzzles()[:count])
