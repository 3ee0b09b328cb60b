"""Passes changes to the opponents' own campaign columns on to the circuit's stages.

Before there were stages, the one campaign was the list of opponents who were marked for it, each
with a purse. Older sites, packs and programs still speak that way. The circuit remembers the list
as it last saw it, and takes over only what has changed, so an author's edits to a stage stand.
"""

from typing import Any

from django.db import transaction

from campaign.journey.models import CIRCUIT, Campaign, Stage, Storyline, Victory
from campaign.opponents.models import Opponent

MONEY = ("purse", "min_stake", "max_stake")
SEEN = ("id", *MONEY, "deck", "skill")
FOLLOWED = {*SEEN, "in_campaign", "order"}
Seen = dict[str, Any]


def _roster_now() -> list[Seen]:
    return [dict(row) for row in Opponent.objects.filter(in_campaign=True).values(*SEEN)]


@transaction.atomic
def follow_the_roster() -> None:
    now = _roster_now()
    circuit = Storyline.objects.select_for_update(no_key=True).filter(slug=CIRCUIT).first()
    if now == (circuit.roster if circuit else []):
        return
    circuit = circuit or _new_circuit()
    before = {row["id"]: row for row in circuit.roster}
    for row in now:
        _follow(circuit, row, before.get(row["id"]))
    ids = [row["id"] for row in now]
    circuit.stages.filter(opponent__in=before.keys() - set(ids)).update(is_retired=True)
    _follow_order(circuit, ids, list(before))
    Storyline.objects.filter(pk=circuit.pk).update(roster=now)


def _new_circuit() -> Storyline:
    return Storyline.objects.create(slug=CIRCUIT, title="The Circuit", status="published")


def _stage_for(circuit: Storyline, opponent: Opponent, **fields: Any) -> Stage:
    """At the end of the list."""
    stages = list(circuit.stages.all())
    taken = {stage.slug for stage in stages}
    slug = f"{opponent.slug[:38]}-{opponent.pk}" if opponent.slug in taken else opponent.slug
    return circuit.stages.create(
        slug=slug,
        title=opponent.name,
        opponent=opponent,
        order=max((stage.order for stage in stages), default=0) + 1,
        **{name: getattr(opponent, name) for name in MONEY} | fields,
    )


def _follow(circuit: Storyline, row: Seen, before: Seen | None) -> None:
    stages = circuit.stages.filter(opponent=row["id"])
    if before is None:
        if not stages.update(is_retired=False):
            _stage_for(circuit, Opponent.objects.get(pk=row["id"]))
        return
    changed = {name for name in SEEN if row[name] != before[name]}
    # The three figures were chosen to suit each other, so they come over together.
    fields = {name: row[name] for name in MONEY} if changed.intersection(MONEY) else {}
    fields |= {"opponent_deck": ""} if "deck" in changed else {}
    fields |= {"skill": None} if "skill" in changed else {}
    if fields:
        stages.update(**fields)


def _follow_order(circuit: Storyline, now: list[int], before: list[int]) -> None:
    """Their stages are rearranged among the places that they have."""
    if now == [*(each for each in before if each in now), *(e for e in now if e not in before)]:
        return
    stages = list(circuit.stages.filter(opponent__in=now))
    places = [stage.order for stage in stages]
    stages.sort(key=lambda stage: now.index(stage.opponent_id))
    for place, stage in zip(places, stages, strict=True):
        stage.order = place
    Stage.objects.bulk_update(stages, ["order"])


def adopt_old_campaigns() -> None:
    """Runs from before there were stages are runs of the circuit."""
    runs, won = Campaign.objects.filter(storyline=None), Victory.objects.filter(stage=None)
    if not runs.exists():
        return
    circuit = Storyline.objects.filter(slug=CIRCUIT).first() or _new_circuit()
    met = {*runs.values_list("opponent", flat=True), *won.values_list("opponent", flat=True)}
    for opponent in Opponent.objects.filter(pk__in=met):
        stage = circuit.stages.filter(opponent=opponent).first()
        stage = stage or _stage_for(circuit, opponent, is_retired=True)
        won.filter(opponent=opponent).update(stage=stage)
        runs.filter(opponent=opponent).update(storyline=circuit, stage=stage)
