from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from accounts import relations
from accounts.models import Block, Challengers, Player
from accounts.players import current_player, ensure_player, member_named
from accounts.rate_limits import count_against
from game.errors import RefusedError
from game.features import Figure, Panel, gathered
from game.live.presence import here_among, online
from game.profiles import history
from game.shown import check_shown
from game.views.refusals import refusals_go_to, shown_by

MOST_FOLLOWED, OTHERS_SHOWN = 200, 30


class PrivacyForm(forms.Form):
    is_private = forms.BooleanField(required=False)
    shows_history = forms.BooleanField(required=False)
    challengers = forms.ChoiceField(choices=Challengers.choices)


@require_safe
@never_cache
def profile(request: HttpRequest, name: str) -> HttpResponse:
    member, viewer = member_named(name), current_player(request)
    if name != member.username:
        return redirect(member.profile_url)
    is_own = member == viewer
    is_open = is_own or not member.is_private
    parts = gathered(lambda feature: feature.public_profile(member)) if is_open else []
    figures = [part for part in parts if isinstance(part, Figure)]
    shown = [f"{figure.label} {figure.value}" for figure in figures if not member.is_private]
    context = {
        "description": " · ".join(shown) or _("This profile is private."),
        "member": member,
        "is_own": is_own,
        "is_open": is_open,
        "is_here": bool(here_among([member])),
        "is_followed": relations.follows(viewer, member),
        "is_blocked": relations.has_blocked(viewer, member),
        "figures": figures,
        "panels": [part for part in parts if isinstance(part, Panel)],
        "meetings": history.recent(member, viewer),
        "record": history.record_against(member, viewer) if viewer and not is_own else None,
    }
    return render(request, "game/profiles/profile.html", context)


@require_safe
@never_cache
def players(request: HttpRequest) -> HttpResponse:
    """A private profile is found only by its whole name."""
    viewer, sought = current_player(request), request.GET.get("name", "").strip()[:150]
    ids, members = relations.followed_by(viewer), Player.objects.members()
    blocks = Block.objects.filter(player=viewer).select_related("other") if viewer else []
    blocked = [block.other for block in blocks]
    others = members.exclude(pk__in=[each.pk for each in (viewer, *blocked) if each])
    if sought:
        is_like = Q(username__icontains=sought, is_private=False) | Q(username__iexact=sought)
        found = list(others.filter(is_like).order_by("username")[:OTHERS_SHOWN])
    else:
        others = others.filter(is_private=False).exclude(pk__in=ids).order_by("-last_seen")
        are_here = others.filter(pk__in=online().values("player"))
        found = list(dict.fromkeys([*are_here[:OTHERS_SHOWN], *others[:OTHERS_SHOWN]]))
    followed = list(members.filter(pk__in=ids))
    here = here_among([*followed, *found])
    context = {
        "followed": sorted(followed, key=lambda each: (each.pk not in here, each.username.lower())),
        "others": found[:OTHERS_SHOWN],
        "here": here,
        "blocked": blocked,
        "sought": sought,
    }
    return render(request, "game/profiles/players.html", context)


def _subject(request: HttpRequest, name: str) -> Player:
    member = member_named(name)
    check_shown(shown_by(request), member.pk, _("That name belongs to someone else now."))
    if member == current_player(request):
        raise RefusedError(_("That is your own profile."))
    return member


@require_POST
@login_required
@refusals_go_to("players")
def follow(request: HttpRequest, name: str) -> HttpResponse:
    member, player = _subject(request, name), ensure_player(request)
    count_against("follows", player.pk)
    if len(relations.followed_by(player) - {member.pk}) >= MOST_FOLLOWED:
        raise RefusedError(_("You follow as many players as one may. Stop following one first."))
    if not relations.follow(player, member):
        messages.warning(request, _("You cannot follow {name}.").format(name=member))
    return redirect(member.profile_url)


@require_POST
@login_required
@refusals_go_to("players")
def unfollow(request: HttpRequest, name: str) -> HttpResponse:
    relations.unfollow(ensure_player(request), member := _subject(request, name))
    return redirect(member.profile_url)


@require_POST
@refusals_go_to("players")
def block(request: HttpRequest, name: str) -> HttpResponse:
    member, player = _subject(request, name), ensure_player(request)
    count_against("follows", player.pk)
    relations.block(player, member)
    return redirect(member.profile_url)


@require_POST
def unblock(request: HttpRequest, number: int) -> HttpResponse:
    """By number, since a guest can be blocked too, and has no page."""
    player = current_player(request)
    blocks = Block.objects.filter(player=player, other=number) if player else Block.objects.none()
    if found := blocks.first():
        blocks.delete()
        messages.success(request, _("{name} is no longer blocked.").format(name=found.other))
    return redirect("players")


@require_POST
@login_required
def privacy(request: HttpRequest) -> HttpResponse:
    form = PrivacyForm(request.POST)
    if form.is_valid():
        Player.objects.filter(pk=request.user.pk or 0).update(**form.cleaned_data)
        messages.success(request, _("Your preferences are saved."))
    else:
        messages.error(request, _("Not saved: choose who may challenge you."))
    return redirect("settings")
