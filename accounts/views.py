from allauth.account.adapter import get_adapter
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.forms import DeleteForm, DeleteGuestForm, NameForm, PreferencesForm
from accounts.models import PORTRAITS, Player
from accounts.players import current_player, delete_player, ensure_player


@require_safe
def settings(request: HttpRequest) -> HttpResponse:
    shown = current_player(request) or Player()
    return render(request, "accounts/settings.html", {"shown": shown, "portraits": PORTRAITS})


@require_POST
def preferences(request: HttpRequest) -> HttpResponse:
    form = PreferencesForm(request.POST)
    if not form.is_valid():
        fields = ", ".join(form.errors)
        problem = _("Not saved: choose one of the offered values for {fields}.").format(
            fields=fields
        )
        return HttpResponse(problem, "text/plain", status=400)
    # A table's page may be hours old, so it names the one field that was just changed.
    only = request.POST.get("only")
    chosen = {name: value for name, value in form.cleaned_data.items() if only in (None, name)}
    Player.objects.filter(pk=ensure_player(request).pk).update(**chosen)
    if request.headers.get("HX-Request"):
        return HttpResponse(status=204)
    messages.success(request, _("Your preferences are saved."))
    back = request.POST.get("next", "")
    is_ours = back.startswith("/") and url_has_allowed_host_and_scheme(back, allowed_hosts=None)
    return redirect(back if is_ours else "settings")


@login_required
def change_name(request: HttpRequest) -> HttpResponse:
    player = ensure_player(request)
    form = NameForm(player, request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            with transaction.atomic():
                Player.objects.filter(pk=player.pk).update(**form.cleaned_data)
        except IntegrityError:
            form.add_error("username", _("Someone has just taken that name."))
        else:
            messages.success(
                request, _("You are now {name}.").format(name=form.cleaned_data["username"])
            )
            return redirect("settings")
    return render(request, "accounts/name.html", {"form": form})


def delete_account(request: HttpRequest) -> HttpResponse:
    if (player := current_player(request)) is None:
        return redirect_to_login(request.path)
    posted = request.POST if request.method == "POST" else None
    form = (DeleteGuestForm if player.is_guest else DeleteForm)(player, posted)
    if form.is_valid():
        delete_player(player)
        get_adapter(request).logout(request)
        if player.is_guest:
            messages.success(request, _("Your guest name and its progress are deleted."))
        else:
            messages.success(request, _("Your account and its progress are deleted."))
        return redirect("home")
    return render(request, "accounts/delete.html", {"form": form})


def reset_needs_mail(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/no_mail.html")
