"""Players' names. A guest's has spaces and a member's cannot, so neither can pass as the other."""

import secrets

from django.core.validators import RegexValidator
from django.utils.translation import gettext_lazy

VALIDATORS = [
    RegexValidator(
        r"\A[A-Za-z0-9][A-Za-z0-9_.-]{1,19}\Z",
        gettext_lazy(
            "Use 2 to 20 letters (A to Z), digits, dots, dashes or underscores, with no spaces. "
            "Start with a letter or a digit."
        ),
    )
]

_MOODS = "Bold Brisk Calm Canny Dusty Eager Hardy Keen Lone Lucky Quiet Rusty Sly Swift Wary Wry"
_TRADES = "Bantha Courier Drifter Gizka Jawa Kath Miner Mynock Nomad Pilot Racer Scout Slicer Tach"


def guest_name() -> str:
    mood, trade = secrets.choice(_MOODS.split()), secrets.choice(_TRADES.split())
    return f"{mood} {trade} {secrets.randbelow(99_900) + 100}"
