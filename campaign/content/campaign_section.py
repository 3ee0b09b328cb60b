"""How a campaign, with its shop and stages, is written in a pack and read back."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from django.db.models import ProtectedError

from campaign.content.sections import (
    OPPONENTS,
    Draft,
    Drafted,
    Entry,
    Section,
    fill,
    read_conditions,
    read_picture,
    write_conditions,
    write_picture,
)
from campaign.content.text import PackError
from campaign.journey.models import Stage, Storyline
from campaign.journey.models.stages import MOST_STAGES
from campaign.journey.models.storylines import COVER_SIZE
from campaign.journey.scenes import Scene, speakers_in
from campaign.journey.statistics import stages_played
from campaign.journey.stock import HIGHEST, read_stock, write_stock
from campaign.journey.ways import Ways
from campaign.opponents.models import Opponent, Picture
from campaign.twists.fields import TWIST_FIELDS
from game.engine.cards import split_words
from game.engine.errors import quoted

STAGE_PARTS = ("id", "leads_to", "conditions", "before", "after", "medals")


class Stages(Section):
    name, model = "stages", Stage
    fields = (
        *("title", "teaser", "kind", "is_ending", "is_retired"),
        *("opponent", "world", "place", "room", "opponent_deck", "skill"),
        *("goal", "purse", "min_stake", "max_stake"),
        *("prize_cards", "prize_credits", "prize_shelf"),
        *("tiebreaker", "flip", "starter", "first_turn", "borrowed_deck"),
        *("player_hand_size", "opponent_hand_size", "player_sets", "opponent_sets"),
        *TWIST_FIELDS,
    )


STAGES = Stages()


class Contents(NamedTuple):
    stages: list[Stage]
    new_picture: Picture | None


class Campaigns(Section):
    name, model = "campaigns", Storyline
    fields = (
        *("title", "about", "cover", "status", "credits", "cards"),
        *("keeper", "keeper_says", "epilogue"),
    )
    nested = ("shop", "stages", "picture")

    def write(self, row: Any, *, with_local: bool = False) -> Entry:
        stages = list(row.stages.select_related("opponent"))
        named = speakers_in(*(scene for s in stages for scene in (s.before, s.after)))
        gone = named - set(Opponent.objects.filter(slug__in=named).values_list("slug", flat=True))
        for stage in stages:
            stage.before, stage.after = (narrated(s, gone) for s in (stage.before, stage.after))
        return self._write(row, write_stock(row.listings.values()), stages)

    def write_draft(self, draft: Draft) -> Entry:
        return self._write(draft.row, draft.row.shop, draft.nested.stages)

    def _write(self, row: Storyline, shop: list[Entry], stages: list[Stage]) -> Entry:
        ways = Ways(stages)
        parts = {"shop": shop, "stages": [_write_stage(stage, ways) for stage in stages]}
        return super().write(row) | parts | write_picture(row)

    def draft(self, entry: Entry, row: Any, drafted: Drafted) -> Draft:
        row = row or Storyline(slug=entry["id"].lower())
        now = list(row.listings.values())
        row.shop = entry.get("shop", write_stock(now) if row.is_circuit else []) or []
        problems = fill(row, entry, self.fields, ("id", *self.nested), drafted)
        if row.is_circuit and not problems:  # its shop always lists every card
            off = {item.card: item._replace(level=HIGHEST["level"], shelf="") for item in now}
            every = off | {item.card: item for item in read_stock(row.shop)}
            row.shop = write_stock(every.values())
        picture, more = read_picture(row, entry, COVER_SIZE)
        stages, in_stages = _read_stages(row, entry.get("stages") or [], drafted)
        if problems or more or in_stages:
            raise PackError(*problems, *more, *in_stages)
        return Draft(row, Contents(stages, picture))

    def losses(self, draft: Draft) -> Iterator[str]:
        kept = {stage.pk: stage for stage in draft.nested.stages}
        for stage in draft.row.stages.all():
            if stage.pk not in kept:
                yield f"The stage “{stage}” is deleted."
            elif kept[stage.pk].is_retired and not stage.is_retired:
                yield f"The stage “{stage}” is retired."

    def save_nested(self, drafts: Sequence[Draft]) -> None:
        pictures = [draft.nested.new_picture for draft in drafts if draft.nested.new_picture]
        Picture.objects.bulk_create(pictures, ignore_conflicts=True)
        columns = [field.name for field in Stage._meta.concrete_fields if field.name != "id"]
        for row, (stages, _picture) in drafts:
            row.save_prices()
            known, new = ([s for s in stages if bool(s.pk) == has] for has in (True, False))
            for dropped in row.stages.exclude(pk__in=[stage.pk for stage in known]):
                try:
                    dropped.delete()
                except ProtectedError:  # a player got there while the pack was read
                    row.stages.filter(pk=dropped.pk).update(is_retired=True)
            for place, stage in enumerate(stages, 1):
                stage.storyline, stage.order = row, place
            Stage.objects.bulk_create(
                known, update_conflicts=True, unique_fields=["id"], update_fields=columns
            )
            Stage.objects.bulk_create(new)


def narrated(scene: Scene, gone: set[str]) -> Scene:
    """With these speakers' lines given to the narrator."""
    return [{"says": line["says"]} if line.get("who") in gone else line for line in scene]


def _write_stage(stage: Stage, ways: Ways) -> Entry:
    medals = [
        {"title": medal["title"], "conditions": write_conditions(medal["conditions"])}
        for medal in stage.medals
    ]
    before, after = (
        [{part: line[part] for part in ("who", "mood", "says") if part in line} for line in scene]
        for scene in (stage.before, stage.after)
    )
    parts = {
        "leads_to": [following.slug for following in ways.links_of(stage)],
        "conditions": write_conditions(stage.conditions),
        "before": before,
        "after": after,
        "medals": medals,
    }
    return STAGES.write(stage) | {name: part for name, part in parts.items() if part}


def _read_stages(row: Storyline, given: object, drafted: Drafted) -> tuple[list[Stage], list[str]]:
    if not isinstance(given, list) or not all(isinstance(item, dict) for item in given):
        return [], ["stages: this must be a list, each entry starting with “- id:”."]
    if len(given) > MOST_STAGES:
        return [], [f"stages: a campaign has at most {MOST_STAGES}, and this has {len(given)}."]
    existing = {stage.slug: stage for stage in row.stages.all()} if row.pk else {}
    stages, problems = dict[str, Stage](), []
    for number, entry in enumerate(given, 1):
        slug = entry.get("id")
        if not slug or not isinstance(slug, str):
            problems.append(f"stage {number}: it needs an id.")
        elif (slug := slug.lower()) in stages:
            problems.append(f"stages: two have the id {quoted(slug)}.")
        else:
            stages[slug] = existing.get(slug) or Stage(slug=slug)
            found = _fill_stage(stages[slug], entry, drafted)
            problems += [f"stage {quoted(slug)}, {problem}" for problem in found]
    ways = Ways(stages.values())
    for stage in [] if problems else stages.values():
        for slug in sorted(set(stage.leads_to) - {each.slug for each in ways.links_of(stage)}):
            problems.append(
                f"stage {quoted(stage.slug)}, leads_to: {quoted(slug)} must be a later stage, "
                "and not a side table."
            )
    return _with_played(list(stages.values()), list(existing.values()), row), problems


def _fill_stage(stage: Stage, entry: Entry, drafted: Drafted) -> list[str]:
    links, medals = entry.get("leads_to") or [], entry.get("medals") or []
    stage.leads_to = split_words(
        " ".join(map(str, links)) if isinstance(links, list) else str(links)
    )
    stage.leads_to = list(dict.fromkeys(slug.lower() for slug in stage.leads_to))
    stage.conditions = read_conditions(entry.get("conditions") or [])
    stage.before, stage.after = entry.get("before") or [], entry.get("after") or []
    stage.medals = [
        each | {"conditions": read_conditions(each.get("conditions") or [])}
        if isinstance(each, dict)
        else each
        for each in (medals if isinstance(medals, list) else [medals])
    ]
    if problems := fill(stage, entry, STAGES.fields, STAGE_PARTS, drafted):
        return problems
    return [
        f"scenes: the site has no speaker {quoted(slug)}, and the pack has no valid one."
        for slug in sorted(speakers_in(stage.before, stage.after))
        if (Opponent, slug) not in drafted and not OPPONENTS.find(slug)
    ]


def _with_played(stages: list[Stage], existing: list[Stage], row: Storyline) -> list[Stage]:
    """A stage that the pack leaves out, but that players have reached, is retired where it is."""
    played, place = stages_played(row) if row.pk else set(), 0
    for old in existing:
        slugs = [stage.slug for stage in stages]
        if old.slug in slugs:
            place = slugs.index(old.slug) + 1
        elif old.pk in played:
            while place < len(stages) and stages[place].kind != Stage.Kind.NEXT:
                place += 1
            old.is_retired = True
            stages.insert(place, old)
            place += 1
    return stages


CAMPAIGNS = Campaigns()
