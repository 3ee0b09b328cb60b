from typing import Any

from django import forms
from django.utils.translation import gettext_lazy

from game.live.models import CLOCKS
from game.widgets.house_rules import HouseRulesForm


class TermsForm(HouseRulesForm):
    clock = forms.TypedChoiceField(
        label=gettext_lazy("Time for a turn"), choices=CLOCKS, coerce=int
    )
    equal_decks = forms.BooleanField(
        label=gettext_lazy("Equal decks: both get the same ten cards"), required=False
    )
    is_friendly = forms.BooleanField(
        label=gettext_lazy("Make it a friendly: no ratings or levels"), required=False
    )
    all_cards = forms.BooleanField(
        label=gettext_lazy("Open all cards to both players"), required=False
    )

    @property
    def terms(self) -> dict[str, Any]:
        """As the fields of `TableTerms`."""
        chosen = {name: self.cleaned_data[name] for name in ("clock", "is_friendly", "equal_decks")}
        return chosen | {"house_rules": self.rules._asdict()}
