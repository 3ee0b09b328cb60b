from django import template

from accounts.models import Player
from campaign.rewards import earning
from game.features import Highlight

register = template.Library()


@register.simple_tag
def next_reward(player: Player | None) -> Highlight | None:
    return earning.next_in_sight(earning.standings(player.pk if player else None))


@register.simple_tag
def next_for_a_streak(player: Player | None, streak: int) -> Highlight | None:
    return earning.next_for_a_streak(earning.standings(player.pk if player else None), streak)
