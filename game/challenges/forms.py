from typing import Any

from django import forms
from django.utils.translation import gettext_lazy

from game.live.forms import TermsForm
from game.live.models import CLOCKS, SLOW_CLOCKS


class OfferForm(TermsForm):
    def __init__(self, *args: Any, is_open: bool, **kwargs: Any) -> None:
        """An open offer is always slow. To wait for anyone live, a player opens a table."""
        super().__init__(*args, **kwargs)
        self.fields["clock"] = forms.TypedChoiceField(
            label=gettext_lazy("Time for a turn"),
            choices=SLOW_CLOCKS if is_open else [*CLOCKS, *SLOW_CLOCKS],
            coerce=int,
            widget=forms.RadioSelect,
        )

    @property
    def live_clocks(self) -> list[Any]:
        return self["clock"].subwidgets[: -len(SLOW_CLOCKS)]

    @property
    def slow_clocks(self) -> list[Any]:
        return self["clock"].subwidgets[-len(SLOW_CLOCKS) :]
