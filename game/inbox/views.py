from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.models import Notice
from accounts.players import current_player, ensure_player
from game.inbox import mail
from game.inbox.lines import in_words
from game.inbox.models import MailSubscription
from game.views.links import shareable
from game.views.refusals import done
from game.widgets.pages import page_of

A_PAGE = 30


@require_safe
@never_cache
def inbox(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    own = Notice.objects.filter(player=player) if player else Notice.objects.none()
    paging = page_of(own.select_related("other").order_by("-posted_at", "-pk"), request, A_PAGE)
    if new := [notice for notice in paging.rows if not notice.is_seen]:
        shown = own.filter(pk__in=[notice.pk for notice in new])
        shown.filter(posted_at__lte=new[0].posted_at).update(is_seen=True)
    context = {"lines": in_words(paging.rows), "paging": paging, "shows_inbox": True}
    return render(request, "game/inbox/inbox.html", context)


@require_safe
@never_cache
def alerts(request: HttpRequest) -> HttpResponse:
    return render(request, "game/inbox/alerts.html")


@require_POST
def seen(request: HttpRequest) -> HttpResponse:
    """`notice` is the mark of one that has been on show. With `put_away`, it stops calling."""
    player = current_player(request)
    changes = {"is_seen": True} | ({"calls_until": None} if "put_away" in request.POST else {})
    for notice in Notice.objects.filter(player=player).exclude(calls_until=None) if player else ():
        if notice.mark == request.POST.get("notice"):
            Notice.objects.filter(pk=notice.pk, posted_at=notice.posted_at).update(**changes)
    return done(request, "inbox")


@require_POST
@login_required
def choose_mail(request: HttpRequest) -> HttpResponse:
    player = ensure_player(request)
    if request.POST.get("mail") != "on":
        MailSubscription.objects.filter(player=player).update(is_on=False)
        messages.success(request, _("Your inbox will not be sent by mail."))
    elif settings.MAIL_CONFIGURED and mail.confirmed_address(player):
        mail.subscribe(player, shareable(request, "/").rstrip("/"))
        messages.success(request, _("What you have not seen will be sent by mail."))
    else:
        messages.warning(request, _("That needs an email address which you have confirmed."))
    return redirect("settings")


@csrf_exempt
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def stop_mail(request: HttpRequest, token: str) -> HttpResponse:
    """The token is the proof, since a mail program posts here with no cookie (RFC 8058).

    Scanners follow every link in a mail, so the page itself changes nothing. Its script posts.
    """
    wish = get_object_or_404(MailSubscription, stop_token=token)
    if request.method == "POST":
        wish.is_on = "resume" in request.POST
        MailSubscription.objects.filter(pk=wish.pk).update(is_on=wish.is_on)
    context = {"is_on": wish.is_on, "is_answer": request.method == "POST"}
    return render(request, "game/inbox/stop.html", context)
