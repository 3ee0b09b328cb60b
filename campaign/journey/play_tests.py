"""An author's run through their own campaign, from any stage."""

from django.db import transaction

from accounts.models import Player
from campaign.credits.models import Reason
from campaign.journey import runs
from campaign.journey.models import Campaign, Stage, Storyline
from campaign.journey.track import Track
from campaign.journey.ways import Ways
from game import matches
from game.models import HUMAN_SEAT


@transaction.atomic
def start_play_test(author: Player, storyline: Storyline, stage: Stage | None = None) -> str:
    """As if every purse and prize on the way there had been won. Returns where to go."""
    track = Track(storyline, is_play_test=True)
    author.lock()
    earlier = Campaign.objects.filter(player=author, storyline=storyline, is_play_test=True)
    for old in earlier.exclude(match=None):
        assert old.match
        matches.resign(old.match, HUMAN_SEAT)
    earlier.delete()
    with runs.held(author, track) as campaign:
        for passed in Ways.of(storyline).path_to(stage) if stage else ():
            runs.arrive(campaign, passed)
            won = campaign.holdings._replace(credits=campaign.credits + campaign.purse, purse=0)
            runs.move_to(campaign, won, Reason.WON)
            runs.pass_stage(campaign, passed, None)
        if stage and not stage.is_side:
            runs.arrive(campaign, stage)
        campaign.mark_entry()
        campaign.save()
    return track.url("campaign_stage", stage) if stage and stage.is_side else track.url()
