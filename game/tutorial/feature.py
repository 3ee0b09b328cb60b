from django.utils.translation import gettext_lazy

from game.features import (
    Feature,
    NavLink,
    register,
)


@register
class TutorialFeature(Feature):
    navigation = [NavLink(60, "learn", gettext_lazy("Learn"), "/practice/ /manual/")]
