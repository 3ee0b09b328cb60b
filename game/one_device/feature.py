from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from game.features import Feature, ManualSection, NavLink, register


@register
class OneDeviceFeature(Feature):
    online_tabs = [NavLink(40, "one_device", gettext_lazy("One device"))]

    def manual_sections(self) -> Iterator[ManualSection]:
        yield ManualSection(53, "one-device", _("One device"), "game/one_device/manual.html")
