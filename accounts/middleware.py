import hashlib
from collections.abc import Callable

from django.conf import settings
from django.contrib.auth.middleware import get_user
from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.crypto import constant_time_compare
from django.utils.functional import SimpleLazyObject

from accounts.models import Player
from accounts.players import GUEST_KEY

GUEST_COOKIE = "pazaak_guest"
# On a request: the page that tells what became of its mail.
MAIL_OUTCOME = "_mail_outcome"


class Middleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response


class KeepSessionCookieMiddleware(Middleware):
    """A page that was asked for just before a sign-in must not delete the new session's cookie."""

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        cookie = response.cookies.get(settings.SESSION_COOKIE_NAME)
        if cookie is not None and not cookie.value and request.method != "POST":
            del response.cookies[settings.SESSION_COOKIE_NAME]
        return response


class GuestCookieMiddleware(Middleware):
    """Gives a guest a cookie of their own, from which any later session finds them again.

    Django empties a session when an account that is signed in on it changes or goes.
    """

    def __call__(self, request: HttpRequest) -> HttpResponse:
        request.user = SimpleLazyObject(lambda: _user_with_guest_restored(request))  # type: ignore[assignment]
        response = self.get_response(request)
        session, cookie = request.session, request.COOKIES.get(GUEST_COOKIE, "")
        if "_has_read_session" not in vars(request):
            return response
        guest_id = session.get(GUEST_KEY)
        is_known = cookie.partition(".")[0] == str(guest_id)
        if guest_id and (session.modified or not is_known) and (guest := _guest(guest_id)):
            response.set_cookie(
                GUEST_COOKIE,
                _proof(guest),
                settings.SESSION_COOKIE_AGE,
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        return response


def _guest(number: int) -> Player | None:
    return Player.objects.filter(pk=number, is_guest=True).first()


def _proof(guest: Player) -> str:
    """A guest's password is a random string that signs nobody in, and goes when they sign up."""
    return f"{guest.pk}.{hashlib.sha256(guest.password.encode()).hexdigest()}"


def _user_with_guest_restored(request: HttpRequest) -> Player | AnonymousUser:
    guest_id = request.session.get(GUEST_KEY) or _guest_in_cookie(request)
    user = get_user(request)
    if guest_id and GUEST_KEY not in request.session:
        request.session[GUEST_KEY] = guest_id
        if request.method == "GET" and request.headers.get("HX-Request"):
            request.session.modified = False  # a poll may have crossed with a sign-in
    vars(request)["_has_read_session"] = True
    return user


def _guest_in_cookie(request: HttpRequest) -> int | None:
    cookie = request.COOKIES.get(GUEST_COOKIE, "")
    number = cookie.partition(".")[0]
    guest = _guest(int(number)) if number.isdecimal() and len(number) < 18 else None
    return guest.pk if guest and constant_time_compare(cookie, _proof(guest)) else None


class MailOutcomeMiddleware(Middleware):
    """allauth goes on to a page that says that the mail was sent, whether or not it has been."""

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        outcome = vars(request).get(MAIL_OUTCOME)
        if outcome and response.get("Location") == reverse("account_reset_password_done"):
            response["Location"] = outcome
        return response
