"""What is wrong with a campaign, as far as that can be told without playing it."""

from collections.abc import Iterator

from campaign.journey.models import Stage, Storyline
from campaign.journey.scenes import speakers_in
from campaign.journey.ways import Ways
from campaign.opponents.models import Opponent
from game.engine.cards import Card, parse_cards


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
        elif not stage.borrowed_deck:
            found += _missing_cards(stage, storyline, ways)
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


def _missing_cards(stage: Stage, storyline: Storyline, ways: Ways) -> Iterator[str]:
    """A player who cannot come by a card that the conditions need is stuck on that route."""
    needed = {card for each in stage.to_pass.conditions for card in each.cards_needed()}
    for route in ways.routes() if needed else ():
        if stage in (stops := ways.with_sides(route)):
            earlier = stops[: stops.index(stage)]
            for card in sorted(needed - _to_be_had(storyline, ways, earlier), key=str):
                by = f" after “{earlier[-1]}”" if earlier else ""
                yield f"cannot be passed{by}: it needs the card {card}, which is not to be had yet."
                return


def _to_be_had(storyline: Storyline, ways: Ways, earlier: list[Stage]) -> set[Card]:
    level = 1 + sum(not stage.is_side for stage in earlier)
    shut = {s.prize_shelf.lower() for s in ways.stages} - {s.prize_shelf.lower() for s in earlier}
    on_sale = {
        card
        for card, item in storyline.listings.items()
        if item.level <= level and not (item.shelf and item.shelf.lower() in shut)
    }
    return {*parse_cards(storyline.cards), *on_sale, *(c for s in earlier for c in s.prize.cards)}
