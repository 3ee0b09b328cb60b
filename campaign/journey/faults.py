"""What is wrong with a campaign, as far as that can be told without playing it."""

from collections.abc import Iterator

from campaign.journey.models import Stage, Storyline
from campaign.journey.scenes import speakers_in
from campaign.journey.ways import Ways
from campaign.opponents.models import Opponent


def faults_in(storyline: Storyline) -> list[str]:
    ways = Ways.of(storyline)
    if not ways.after(None):
        return ["It has no stage to begin with."]
    reachable = [*ways.reachable(ways.after(None)), *ways.sides_of(None)]
    cast = set(Opponent.objects.values_list("slug", flat=True))
    shelves = {item.shelf.lower() for item in storyline.listings.values()}
    faults = []
    for stage in ways.stages:
        found = list(_links(stage, ways))
        if stage not in reachable:
            why = "the campaign ends before it opens" if stage.is_side else "no way leads to it"
            found.append(f"cannot be reached: {why}.")
        if stage.prize_shelf and stage.prize_shelf.lower() not in shelves:
            found.append(f"opens the shelf “{stage.prize_shelf}”, which the shop does not have.")
        for slug in sorted(speakers_in(stage.before, stage.after) - cast):
            found.append(f"has lines for “{slug}”, who is gone, so the narrator says them.")
        faults += [f"“{stage}” {fault}" for fault in found]
    return faults


def _links(stage: Stage, ways: Ways) -> Iterator[str]:
    followed = {each.slug for each in ways.links_of(stage)}
    for other in ways.listed:
        if other.slug in stage.leads_to and other.slug not in followed:
            why = "is a side table" if other.is_side else "comes earlier"
            yield f"leads to “{other}”, which {why}, so that way is ignored."
