from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.models import Player
from game import matches
from game.bots.decks import DECKS
from game.decks import EQUAL_DECK, all_cards, ready_deck
from game.engine.cards import Cards
from game.engine.deal import Deal
from game.engine.twists import Twists
from game.practice.actions import MODE as PRACTICE
from game.practice.forms import DECK_CHOICES, SAME_DECK
from game.widgets.house_rules import HouseRulesForm

NAME_LENGTH = 20
EQUAL, OWN = "equal", "own"
DECKS_OFFERED = [
    (EQUAL, gettext_lazy("All-round: mostly ± cards")),
    (OWN, gettext_lazy("The deck that you use in practice")),
    *(choice for choice in DECK_CHOICES if choice[0] != SAME_DECK),
]
HANDS = [
    ("hidden", gettext_lazy("Hidden: a screen comes up between turns")),
    ("open", gettext_lazy("Open: you both see both hands")),
]


class NameField(forms.CharField):
    def __init__(self) -> None:
        super().__init__(label=gettext_lazy("Name"), max_length=NAME_LENGTH)

    def to_python(self, value: object) -> str:
        """One line, with nothing in it that does not show."""
        words = " ".join(str(super().to_python(value)).split())
        return "".join(letter for letter in words if letter.isprintable()).strip()


def _deck_field() -> forms.ChoiceField:
    return forms.ChoiceField(label=gettext_lazy("Side deck"), choices=DECKS_OFFERED, required=False)


class OneDeviceForm(HouseRulesForm):
    first_name, second_name = NameField(), NameField()
    first_deck, second_deck = _deck_field(), _deck_field()
    hands = forms.ChoiceField(
        label=gettext_lazy("Hands"),
        choices=HANDS,
        initial="hidden",
        required=False,
        widget=forms.RadioSelect,
    )

    def clean(self) -> dict[str, Any]:
        first, second = (self.cleaned_data.get(f"{seat}_name", "") for seat in ("first", "second"))
        if first and first.casefold() == second.casefold():
            self.add_error("second_name", _("Give the two players different names."))
        return self.cleaned_data

    @property
    def names(self) -> tuple[str, str]:
        return self.cleaned_data["first_name"], self.cleaned_data["second_name"]

    def deal(self, player: Player) -> Deal:
        def deck(choice: str) -> Cards:
            if choice == OWN:
                return ready_deck(player, PRACTICE, all_cards())
            return DECKS.get(choice, EQUAL_DECK)

        decks = deck(self.cleaned_data["first_deck"]), deck(self.cleaned_data["second_deck"])
        are_open = self.cleaned_data["hands"] == "open"
        return Deal(matches.new_seed(), decks, self.rules, twists=Twists((are_open, are_open)))
