"""Picking cards as pictures: the side-deck panel, and its relatives in the admin."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from django import forms
from django.utils.functional import lazy
from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from accounts.models import Player
from game.decks import FILL_ORDER, Supply, ready_deck
from game.engine.cards import CARDS, SIDE_DECK_SIZE, Cards, parse_cards, write_cards
from game.engine.errors import MalformedError
from game.widgets.faces import Face, explained


class Offer(NamedTuple):
    """A card to pick. `token` is its spelling in the field; no `copies` means no limit."""

    token: str
    face: Face | None
    note: StrOrPromise = ""
    copies: int | None = None
    lock: str = ""


SIDE_CARDS = [Offer(card.name, card, lazy(explained, str)(card)) for card in CARDS.values()]


class CardPicker(forms.TextInput):
    template_name = "widgets/card_picker.html"

    class Media:
        css = {"all": ["css/picker.css"]}
        js = ["js/words.js", "js/picker.js"]

    def __init__(
        self, offers: Iterable[Offer] = SIDE_CARDS, slots: int = 0, *, is_side_deck: bool = False
    ) -> None:
        """With no `slots` it takes any number of cards."""
        super().__init__()
        self.offers, self.slots, self.is_side_deck = list(offers), slots, is_side_deck

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        return super().get_context(name, value, attrs) | {
            "offers": self.offers,
            "slots": self.slots,
            "is_side_deck": self.is_side_deck,
            "fill_order": write_cards(FILL_ORDER) if self.is_side_deck else "",
        }


class SideDeckField(forms.CharField):
    """The side-deck panel. It cleans to ten available cards, or says why not."""

    def __init__(self, supply: Supply, deck: Cards) -> None:
        offers = [
            offer._replace(copies=supply.copies[card], lock=supply.locked.get(card, ""))
            for card, offer in zip(CARDS.values(), SIDE_CARDS, strict=True)
            if supply.copies[card] or card in supply.locked
        ]
        widget = CardPicker(offers, SIDE_DECK_SIZE, is_side_deck=True)
        super().__init__(
            label=_("Side deck"),
            initial=write_cards(deck),
            widget=widget,
            required=False,
            max_length=500,
        )
        self.supply = supply

    def clean(self, value: Any) -> Cards:
        try:
            deck = parse_cards(super().clean(value))
        except MalformedError as error:
            raise forms.ValidationError(str(error)) from error
        if problems := self.supply.problems(deck):
            raise forms.ValidationError(problems)
        return deck


class DeckForm(forms.Form):
    """The side-deck panel, opened on the deck that the player last used in this mode."""

    def __init__(
        self, player: Player | None, mode: str, supply: Supply, *args: Any, **kwargs: Any
    ) -> None:
        super().__init__(*args, **kwargs)
        self.fields["deck"] = SideDeckField(supply, ready_deck(player, mode, supply))


class RoomPicker(forms.RadioSelect):
    option_template_name = "widgets/room_option.html"

    def __init__(self, if_blank: str) -> None:
        super().__init__({"class": "room-picker", "if_blank": if_blank})
