from django import template
from django.conf import settings

from accounts.models import Player
from game.features import HomeTile, NavLink, Panel, gathered

register = template.Library()


@register.simple_tag
def navigation() -> list[NavLink]:
    return gathered(lambda feature: feature.navigation)


@register.simple_tag
def banners() -> list[Panel]:
    return gathered(lambda feature: feature.banners)


@register.simple_tag
def registered(part: str) -> list[NavLink | Panel]:
    """Every feature's entries in the list of that name, such as `online_tabs`."""
    return gathered(lambda feature: getattr(feature, part))


@register.simple_tag
def unfinished(player: Player) -> list[HomeTile]:
    return gathered(lambda feature: feature.unfinished(player))


@register.simple_tag
def languages() -> list[tuple[str, str]]:
    """Each is named in itself. Django's own tag would translate the names."""
    return list(settings.LANGUAGES)
