"""Which stage follows which.

Stages follow in the order of their list, where a run of choices counts as one step. A stage may
name later ones instead. No way leads backwards, so every way ends, however the list is edited.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from itertools import islice

from campaign.journey.models import Stage, Storyline

MOST_ROUTES = 8


class Ways:
    """`kept` are retired stages that still count, for a player who has been to them."""

    def __init__(self, stages: Iterable[Stage], kept: Collection[Stage] = ()) -> None:
        self.listed = list(stages)
        self.stages = [each for each in self.listed if not each.is_retired or each in kept]
        self.main = [each for each in self.stages if not each.is_side]
        self._places = {each.slug: place for place, each in enumerate(self.listed)}
        self._steps: list[list[Stage]] = []
        for stage in self.listed:
            if stage.kind == Stage.Kind.CHOICE and self._steps:
                self._steps[-1].append(stage)
            elif not stage.is_side:
                self._steps.append([stage])

    @classmethod
    def of(cls, storyline: Storyline) -> "Ways":
        return cls(storyline.stages.select_related("opponent"))

    @property
    def is_a_plain_list(self) -> bool:
        return not any(s.leads_to or s.is_ending or s.kind == s.Kind.CHOICE for s in self.listed)

    def after(self, stage: Stage | None, passed: Collection[Stage] = ()) -> list[Stage]:
        """The ways on from a stage, or from the start. With none, the campaign is won."""
        targets = self._named_by(stage)
        while targets:
            taken = [each for each in targets if each in passed]
            if not taken and (live := [each for each in targets if each in self.main]):
                return live
            targets = self._named_by((taken or targets)[0])
        return []

    def next_for(self, stage: Stage | None, passed: Collection[Stage]) -> list[Stage]:
        """The first step of a player's route that they have not passed, even if it is behind them.

        So however the list is rearranged, nobody skips a stage or meets one twice.
        """
        return [] if stage and stage.is_ending else self.after(None, passed)

    def partner_of(self, stage: Stage) -> Stage | None:
        """The choice that is offered beside a stage only because it comes next in the list."""
        return next((step[1] for step in self._steps if step[0] == stage and step[1:]), None)

    def are_one_choice(self, stage: Stage, other: Stage) -> bool:
        return any(stage in step and other in step for step in self._steps)

    def _named_by(self, stage: Stage | None) -> list[Stage]:
        if stage and stage.is_ending:
            return []
        place = self._places[stage.slug] if stage else -1
        later = [step for step in self._steps if self._places[step[0].slug] > place]
        return (self.links_of(stage) if stage else []) or (later[0] if later else [])

    def links_of(self, stage: Stage) -> list[Stage]:
        """Those of the stages that it names which can be followed."""
        later = self.listed[self._places[stage.slug] + 1 :]
        return [each for each in later if each.slug in stage.leads_to and not each.is_side]

    def host_of(self, side: Stage) -> Stage | None:
        """The stage that opens a side table. With none, it is open from the start."""
        before = [s for s in self.main if self._places[s.slug] < self._places[side.slug]]
        return before[-1] if before else None

    def sides_of(self, host: Stage | None) -> list[Stage]:
        return [each for each in self.stages if each.is_side and self.host_of(each) == host]

    def reachable(self, starts: list[Stage]) -> list[Stage]:
        """With the side tables that they open. Those of an ending never open."""
        found = set(starts)
        for stage in self.listed:
            if stage in found and not stage.is_side and (following := self.after(stage)):
                found.update(following, self.sides_of(stage))
        return [each for each in self.listed if each in found]

    def path_to(self, target: Stage) -> list[Stage]:
        """The stages passed on one way there, if there is one."""
        path: list[Stage] = []
        while ways_on := self.after(path[-1] if path else None):
            if target in ways_on or target in self.sides_of(path[-1] if path else None):
                return path
            if not (step := [each for each in ways_on if target in self.reachable([each])]):
                break
            path.append(step[0])
        return []

    def routes(self) -> list[list[Stage]]:
        """Every route from start to end or, where there are many, enough to visit every stage."""
        if len(every := list(islice(self._routes([]), MOST_ROUTES + 1))) <= MOST_ROUTES:
            return [route for route in every if route]
        routes, visits = [], Counter[Stage]()
        for stage in self.reachable(self.after(None)):
            if not (stage.is_side or visits[stage]):
                route = [*self.path_to(stage), stage]
                while ways_on := self.after(route[-1]):
                    route.append(min(ways_on, key=lambda each: visits[each]))
                routes.append(route)
                visits.update(route)
        return routes

    def _routes(self, so_far: list[Stage]) -> Iterator[list[Stage]]:
        if not (ways_on := self.after(so_far[-1] if so_far else None)):
            yield so_far
        for stage in ways_on:
            yield from self._routes([*so_far, stage])

    def with_sides(self, route: list[Stage]) -> list[Stage]:
        stops = [each for stage in route[:-1] for each in (stage, *self.sides_of(stage))]
        return [*self.sides_of(None), *stops, *route[-1:]]
