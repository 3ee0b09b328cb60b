from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render, resolve_url
from django.utils.translation import gettext as _

from accounts.players import current_player, ensure_player
from game.decks import Supply, remember_deck, saved_deck
from game.engine.cards import Cards, write_cards
from game.widgets.pickers import DeckForm

# In the session: the mode whose deck has just lost a card, which the player is asked to replace.
SHOW_THE_GAP = "deck_with_a_gap"


def deck_page(
    request: HttpRequest, mode: str, supply: Supply, back: str, title: str = "", start: Cards = ()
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
    return render(
        request, "game/deck.html", {"form": form, "title": title, "back": resolve_url(back)}
    )
