from django import template

from game.features import NavLink, Panel, gathered

register = template.Library()


@register.simple_tag
def navigation() -> list[NavLink]:
    return gathered(lambda feature: feature.navigation)


@register.simple_tag
def banners() -> list[Panel]:
    return gathered(lambda feature: feature.banners)
