from django import template

from game.features import NavLink, Panel, gathered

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
