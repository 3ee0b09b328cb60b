from contextlib import suppress
from typing import NamedTuple

from django.contrib import messages
from django.core.signing import BadSignature, Signer
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render, resolve_url
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.players import current_player, ensure_player
from accounts.rate_limits import address_of, count_against
from game.bots import deck_strength
from game.bots.decks import DECKS
from game.bots.players import bot_named
from game.decks import Supply, remember_deck, saved_deck, size_problems
from game.engine.cards import Cards, parse_cards, write_cards
from game.engine.deal import Deal, Script
from game.engine.errors import MalformedError
from game.engine.record import parse_deal, write_deal
from game.widgets.pickers import DeckForm
from game.words.authored import authored

# In the session: the mode whose deck has just lost a card, which the player is asked to replace.
SHOW_THE_GAP = "deck_with_a_gap"


class Facing(NamedTuple):
    """Whom a deck is being built against. With no `name`, nobody in particular."""

    name: str = ""
    bot: str = "master"
    deal: Deal = Deal("", ((), DECKS["2"]))

    @property
    def address(self) -> str:
        """Where the panel asks for an estimate. It holds nothing that a script keeps secret."""
        script = Script(hand_sizes=self.deal.script.hand_sizes, mover=self.deal.script.mover)
        deal = self.deal._replace(seed="", decks=((), self.deal.decks[1]), script=script)
        signed = _signer().sign_object([self.name, self.bot, write_deal(deal)], compress=True)
        return f"{reverse('deck_strength')}?facing={signed}"

    @classmethod
    def read(cls, signed: str) -> "Facing":
        try:
            name, bot, deal = _signer().unsign_object(signed)
        except BadSignature:
            return cls()
        return cls(name, bot, parse_deal(deal))


def _signer() -> Signer:
    return Signer(salt=__name__)


def strength_response(request: HttpRequest, facing: Facing) -> HttpResponse:
    """Empty until there are ten cards."""
    count_against("estimates", address_of(request))
    deck: Cards = ()
    with suppress(MalformedError):
        deck = parse_cards(request.GET.get("deck", "")[:500])
    context: dict[str, object] = {"name": authored(facing.name)}
    if not size_problems(deck):
        deal = facing.deal._replace(decks=(deck, facing.deal.decks[1]))
        chance = deck_strength.chance(deal, bot_named(facing.bot))
        context["percent"] = min(max(round(100 * chance), 1), 99)
    return render(request, "game/deck_strength.html", context)


def deck_page(
    request: HttpRequest,
    mode: str,
    supply: Supply,
    back: str,
    title: str = "",
    start: Cards = (),
    facing: Facing | None = None,
) -> HttpResponse:
    """The side-deck panel as a page of its own, with the deck that the next match would use."""
    player = current_player(request)
    form = DeckForm(player, mode, supply, request.POST if request.method == "POST" else None)
    if start:
        form.initial["deck"] = write_cards(start)
    if request.session.pop(SHOW_THE_GAP, None) == mode:
        form.initial["deck"] = write_cards(supply.available(saved_deck(player, mode)))
    if form.is_valid():
        remember_deck(ensure_player(request), mode, form.cleaned_data["deck"])
        messages.success(request, _("Your side deck is saved."))
        return redirect(back)
    context = {"form": form, "title": title, "back": resolve_url(back)}
    return render(request, "game/deck.html", context | {"strength": facing and facing.address})
