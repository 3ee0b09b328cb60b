"""Loads the content that comes with the site. What an admin has edited or deleted stays so."""

import hashlib
import json
import logging
from collections.abc import Container
from pathlib import Path

from django.db import transaction
from django.utils.text import slugify

from campaign.content import packs
from campaign.content.authors import ensure_authors_group
from campaign.content.campaign_section import CAMPAIGNS, narrated
from campaign.content.defaults import FIRST_PRICES, PRICES, REWARDS, STREAK_REWARDS, TIERS
from campaign.content.models import ShippedItem
from campaign.content.sections import OPPONENTS, Entry, Section
from campaign.content.text import PackError, read_pack
from campaign.highscore.models import Tier
from campaign.journey.models import CIRCUIT, ShopCard, Storyline
from campaign.journey.roster import MONEY, adopt_old_campaigns, follow_the_roster
from campaign.opponents.models import Opponent
from campaign.quests.jobs import SolveAgain
from campaign.quests.models import Quest
from campaign.rewards.models import Reward
from game.bots import skill
from game.decks import default_copies
from game.engine.cards import CARDS
from game.live.levels import new_site_cards
from game.live.models import OnlineCard
from game.models import CardSetting
from game.shown import fingerprint

logger = logging.getLogger(__name__)
NAMES = ("opponents.yaml", "quests.yaml", "puzzles.yaml", "last_light.yaml", "circuit.yaml")
FILES = [Path(__file__).with_name(name) for name in NAMES]


@transaction.atomic
def load_shipped_content(files: list[Path] = FILES) -> int:
    """Returns how many items were added or updated."""
    CardSetting.objects.bulk_create(
        [CardSetting(card=card.name, copies=default_copies(card)) for card in CARDS.values()],
        ignore_conflicts=True,
    )
    ShopCard.objects.bulk_create(
        [ShopCard(card=card, price=PRICES[card][0], level=PRICES[card][1]) for card in CARDS],
        ignore_conflicts=True,
    )
    OnlineCard.objects.bulk_create(new_site_cards(), ignore_conflicts=True)
    ensure_authors_group()
    known = ShippedItem.objects.in_bulk(field_name="key")
    changed, is_new_site, cast = 0, "tiers" not in known, []
    if "prices" not in known:
        _renew_prices()
    for file in files:
        for section, entry in packs.entries(read_pack(file.read_bytes())):
            key = f"{section.name}/{entry['id']}"
            item = known.get(key) or ShippedItem(key=key)
            cast += [entry] if section is OPPONENTS else []
            if (section, entry["id"]) == (CAMPAIGNS, CIRCUIT):
                changed += _load_circuit(entry, item, cast)
            else:
                changed += _load(section, entry, item)
            if not is_new_site and "lines" not in known and "lines" in entry:
                _give_lines(entry)
    if is_new_site:  # where every quest is new, none is marked so
        Quest.objects.update(published_on=None)
    _add_rewards(known)
    follow_the_roster()
    adopt_old_campaigns()
    if "lines" not in known:
        ShippedItem.objects.create(key="lines")
    if files == FILES:
        _solve_again_if_opponents_changed(known.get("play") or ShippedItem(key="play"), is_new_site)
    if files == FILES and ShippedItem.objects.get_or_create(key="tiers")[1]:
        for slug, stake in TIERS.items():
            for opponent in Opponent.objects.filter(slug=slug):
                Tier.objects.get_or_create(from_stake=stake, defaults={"opponent": opponent})
    return changed


def _load(section: Section, entry: Entry, item: ShippedItem) -> bool:
    if item.source == _fingerprint(entry):
        return False
    row = section.find(entry["id"])
    if item.loaded != (_row_fingerprint(section, row) if row else ""):
        return False
    try:
        with transaction.atomic():
            row = packs.store(section, entry)
    except PackError as error:  # it may rest on something that an admin has deleted
        logger.warning("Shipped content was left out: %s", error)
        return False
    item.source = _fingerprint(entry)
    item.loaded = _row_fingerprint(section, row)
    item.save()
    return True


def _load_circuit(entry: Entry, item: ShippedItem, cast: list[Entry]) -> bool:
    """It starts from the opponents as they are shipped, so an admin's changes to them show."""
    ids = dict(Opponent.objects.values_list("slug", "pk"))
    gone = {each["id"] for each in cast} - ids.keys()
    stages = [
        stage | {part: narrated(stage[part], gone) for part in ("before", "after") if part in stage}
        for stage in entry["stages"]
        if stage["opponent"] not in gone
    ]
    keeper = {"keeper": ""} if entry["keeper"] in gone else {}
    if not _load(CAMPAIGNS, entry | keeper | {"stages": stages}, item):
        return False
    marked = [each for each in cast if "in_campaign" in each and each["id"] not in gone]
    as_shipped = [
        {"id": ids[each["id"]], "deck": each["deck"]}
        | {name: int(each[name]) for name in (*MONEY, "skill")}
        for each in marked
    ]
    Storyline.objects.filter(slug=CIRCUIT).update(roster=as_shipped)
    return True


def _add_rewards(known: Container[str]) -> None:
    """Each is added once, so one that an admin has deleted stays deleted."""
    shipped = [Reward(name=n, art=a, medals_needed=m, lowest_rank=r) for n, a, m, r in REWARDS]
    shipped += [
        Reward(name=name, art=art, medals_needed=days, is_for_a_streak=True)
        for name, art, days in STREAK_REWARDS
    ]
    new = {key: each for each in shipped if (key := f"rewards/{slugify(each.name)}") not in known}
    Reward.objects.bulk_create(new.values(), ignore_conflicts=True)
    ShippedItem.objects.bulk_create(ShippedItem(key=key) for key in new)


def _renew_prices() -> None:
    """Once, for each card that an admin has left as it first came."""
    for card, (price, level) in FIRST_PRICES.items():
        as_it_came = ShopCard.objects.filter(card=card, price=price, level=level)
        as_it_came.update(price=PRICES[card][0], level=PRICES[card][1])
    ShippedItem.objects.create(key="prices")


def _give_lines(entry: Entry) -> None:
    """An opponent edited before there were lines still gets theirs, if it is the same one."""
    row = OPPONENTS.find(entry["id"])
    if row and row.name == entry["name"] and not row.lines:
        Opponent.objects.filter(pk=row.pk).update(lines=entry["lines"])


def _solve_again_if_opponents_changed(item: ShippedItem, is_new_site: bool) -> None:
    """An author's solution holds only while the opponent makes the same replies."""
    play = fingerprint(skill.REVISION, hashlib.sha256(FILES[0].read_bytes()).hexdigest())
    if item.source != play:
        item.source = play
        item.save()
        if not is_new_site:
            SolveAgain.queue_up()


def _row_fingerprint(section: Section, row: object) -> str:
    """Finding a new solution is not an edit."""
    entry = section.write(row, with_local=True)
    for medal in entry.get("medals", ()):
        medal.pop("solution", None)
    return _fingerprint(entry)


def _fingerprint(entry: Entry) -> str:
    return hashlib.sha256(json.dumps(entry, sort_keys=True).encode()).hexdigest()
