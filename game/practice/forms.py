from typing import Any

from django import forms
from django.utils.translation import gettext_lazy

from accounts.models import Player
from game import matches
from game.bots.decks import DECKS
from game.decks import all_cards
from game.engine.cards import Cards
from game.engine.deal import Deal
from game.practice.actions import MODE
from game.practice.opponents import DEFAULT_OPPONENT, OPPONENTS
from game.widgets.house_rules import HouseRulesForm
from game.widgets.pickers import DeckForm

SAME_DECK = "same"
DECK_CHOICES = [
    (SAME_DECK, gettext_lazy("The same as yours")),
    ("starter", gettext_lazy("Starter: +1 to +6, −1 to −4")),
    ("1", gettext_lazy("KotOR I, first deck: plain cards")),
    ("2", gettext_lazy("KotOR I, second deck: a few ± cards")),
    ("3", gettext_lazy("KotOR I, third deck: all ± cards")),
    ("ii-easy", gettext_lazy("KotOR II, easy")),
    ("ii-average", gettext_lazy("KotOR II, average")),
    ("ii-hard", gettext_lazy("KotOR II, hard")),
    ("ii-very-hard", gettext_lazy("KotOR II, very hard: all yellow")),
]


class PracticeForm(DeckForm, HouseRulesForm):
    opponent = forms.ChoiceField(
        choices=[(key, key) for key in OPPONENTS], initial=DEFAULT_OPPONENT
    )
    opponent_deck = forms.ChoiceField(
        label=gettext_lazy("Their side deck"), choices=DECK_CHOICES, required=False
    )

    def __init__(self, player: Player | None, *args: Any, **kwargs: Any) -> None:
        super().__init__(player, MODE, all_cards(), *args, **kwargs)

    def deal(self) -> Deal:
        deck: Cards = self.cleaned_data["deck"]
        theirs = DECKS.get(self.cleaned_data["opponent_deck"], deck)
        return Deal(matches.new_seed(), (deck, theirs), self.rules)
