"""Where a player stands in a campaign, and what is open to them there."""

from functools import cached_property
from typing import Literal

from campaign.journey.economy import Listing
from campaign.journey.models import Campaign, Stage, StageAward, Storyline, Victory
from campaign.journey.ways import Ways

Status = Literal["beaten", "current", "choice", "side", "ahead", "missed"]


class Whereabouts:
    def __init__(self, campaign: Campaign) -> None:
        assert campaign.storyline
        self.campaign = campaign
        self.storyline: Storyline = campaign.storyline
        self.ways = Ways.of(self.storyline)
        stages = {stage.pk: stage for stage in self.ways.listed}
        won = campaign.victories.order_by("id") if campaign.pk else []
        self.victories: dict[Stage, Victory] = {stages[v.stage_id]: v for v in won if v.stage_id}
        self.stage = None if campaign.finished_at else stages.get(campaign.stage_id or 0)

    @property
    def last_passed(self) -> Stage | None:
        return next((s for s, won in reversed(self.victories.items()) if not won.is_side), None)

    @cached_property
    def choices(self) -> list[Stage]:
        if self.stage or self.campaign.finished_at:
            return []
        return self.ways.next_for(self.last_passed, self.victories)

    @cached_property
    def side_tables(self) -> list[Stage]:
        """Those that are open and unbeaten. A retired one stays open to anyone who staked there."""
        if self.campaign.finished_at:
            return []
        passed, as_it_was = {None, *self.victories}, Ways(self.ways.listed, kept=self.victories)
        return [
            stage
            for stage in self.ways.listed
            if stage.is_side
            and stage not in (*self.victories, self.stage)
            and (
                str(stage.pk) in self.campaign.side_purses
                or (
                    not stage.is_retired
                    and passed & {w.host_of(stage) for w in (self.ways, as_it_was)}
                )
            )
        ]

    @property
    def open_tables(self) -> list[Stage]:
        return [*([self.stage] if self.stage else self.choices), *self.side_tables]

    @cached_property
    def ahead(self) -> list[Stage]:
        if self.campaign.finished_at:
            return []
        if self.stage is None:
            return self.ways.reachable(self.choices)
        following = self.ways.next_for(self.stage, [*self.victories, self.stage])
        sides = self.ways.sides_of(self.stage) if following else []
        return [*sides, *self.ways.reachable(following)]

    @cached_property
    def shown(self) -> Ways:
        """The map as this player sees it."""
        return Ways(self.ways.listed, kept=[*self.victories, *self.open_tables])

    def status(self, stage: Stage) -> Status:
        if stage in self.victories:
            return "beaten"
        if stage == self.stage:
            return "current"
        if stage in self.choices:
            return "choice"
        if stage in self.side_tables:
            return "side"
        return "ahead" if stage in self.ahead else "missed"

    @cached_property
    def awards(self) -> dict[tuple[int, str], StageAward]:
        """By the stage's number and what was asked."""
        if self.campaign.is_play_test or not self.campaign.player_id:
            return {}
        own = StageAward.objects.filter(player=self.campaign.player_id)
        return {(a.stage_id, a.asked): a for a in own.filter(stage__storyline=self.storyline)}

    def opener_of(self, listing: Listing) -> Stage | None:
        """The stage that would open this card's shelf, if it is shut."""
        shelf = listing.shelf.lower()
        openers = [s for s in self.ways.stages if shelf and s.prize_shelf.lower() == shelf]
        opened = {won.prize_shelf.lower() for won in self.victories.values()}
        if shelf in opened or any(stage in self.victories for stage in openers):
            return None
        return next((s for s in openers if self.status(s) != "missed"), (*openers, None)[0])
