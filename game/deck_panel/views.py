from django import forms
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.models import Player
from accounts.players import current_player, ensure_player
from game.deck_panel.models import NamedDeck
from game.decks import size_problems
from game.engine.cards import in_order, parse_cards, write_cards
from game.engine.errors import PazaakError
from game.errors import RefusedError
from game.views.decks import Facing, strength_response

MOST_KEPT = 12
NAME = forms.CharField(max_length=24, required=False)


@require_safe
def strength(request: HttpRequest) -> HttpResponse:
    return strength_response(request, Facing.read(request.GET.get("facing", "")))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def kept(request: HttpRequest) -> HttpResponse:
    said = ""
    if request.method == "POST":
        try:
            said = _change(ensure_player(request), request)
        except (PazaakError, RefusedError) as refusal:
            said = str(refusal)
        except forms.ValidationError as error:
            said = " ".join(error.messages)
    decks = NamedDeck.objects.filter(player=player) if (player := current_player(request)) else ()
    return render(request, "game/named_decks.html", {"decks": decks, "said": said})


@transaction.atomic
def _change(player: Player, request: HttpRequest) -> str:
    player.lock()
    own, name = (
        NamedDeck.objects.filter(player=player),
        " ".join(NAME.clean(request.POST.get("name")).split()),
    )
    if "forget" in request.POST:
        own.filter(name=name).delete()
        return _("“{name}” is forgotten.").format(name=name)
    deck = parse_cards(request.POST.get("deck", "")[:500])
    if problems := size_problems(deck):
        raise RefusedError(problems[0])
    if not name:
        raise RefusedError(_("Give the deck a name."))
    if own.exclude(name=name).count() >= MOST_KEPT:
        raise RefusedError(_("You can keep {most} decks. Forget one first.").format(most=MOST_KEPT))
    cards = {"cards": write_cards(in_order(deck))}
    is_new = NamedDeck.objects.update_or_create(player=player, name=name, defaults=cards)[1]
    return (_("“{name}” is kept.") if is_new else _("“{name}” now has these cards.")).format(
        name=name
    )
