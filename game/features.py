"""What a folder tells the rest of the site about itself, in its `feature.py`.

The navigation, the home page, the profile, the manual, the data download, pruning and the Authors
group are all put together from these. Where several features share a list, `order` places each.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import datetime
from importlib.util import find_spec
from typing import Any, NamedTuple, TypeVar

from django.db.models import Model, OuterRef, Q, QuerySet, TextField
from django.db.models.fields.json import KT
from django.db.models.functions import Cast
from django.db.models.lookups import In
from django.http import HttpRequest
from django.urls import URLResolver, include, path
from django_stubs_ext import StrOrPromise

from accounts.models import Notice, Player
from game.models import Computer, Match
from game.modes import Action


class NavLink(NamedTuple):
    order: int
    url_name: str
    label: StrOrPromise
    # Other addresses that it stands for begin with one of these, which spaces divide.
    covers: str = ""
    # A template to show inside the link, after its label.
    badge: str = ""


class Panel(NamedTuple):
    """A template that another page includes, with values of its own under the name `panel`."""

    order: int
    template: str
    values: Mapping[str, Any] = {}


class ManualSection(NamedTuple):
    order: int
    anchor: str
    label: str
    template: str
    values: Mapping[str, Any] = {}


class HomeTile(NamedTuple):
    """Something that a returning player has left unfinished."""

    title: str
    detail: str
    portrait_url: str
    address: str
    order: int = 100


class Highlight(NamedTuple):
    """Something to see beside a match's result. Without a `picture`, its title is the thing."""

    order: int
    heading: str
    title: str
    detail: str
    picture: str
    address: str
    is_new: bool = False


class Figure(NamedTuple):
    order: int
    label: str
    value: str
    address: str = ""


class NoticeText(NamedTuple):
    """A notice in the reader's language. Its first action is where it leads."""

    text: str
    actions: tuple[Action, ...]
    detail: str = ""
    # Whether a page that shows it goes there by itself.
    leads: bool = False


class Announcement(NamedTuple):
    """News for the club's chat, in plain text. It is sent once for each `key` of its `topic`."""

    topic: str
    key: str
    title: str
    text: str
    path: str
    at: datetime | None = None


class PlayerData(NamedTuple):
    """A model that points at a player, and its entry in their download.

    `read` is a list of fields, or a function of the player. An idle guest who has such a row is
    kept, unless `keeps_guest` is off. One whom nobody can reach any more is kept only for a row
    that matches `on_a_leaderboard`.
    """

    key: str
    model: type[Model]
    read: Sequence[str] | Callable[[Player], Any]
    keeps_guest: bool = True
    on_a_leaderboard: Q | None = None
    player_field: str = "player"

    def rows(self, player: Player | OuterRef) -> QuerySet[Any]:
        return self.model._default_manager.filter(**{self.player_field: player})

    def of(self, player: Player) -> Any:
        return (
            self.read(player) if callable(self.read) else list(self.rows(player).values(*self.read))
        )


class Feature:
    navigation: Sequence[NavLink] = ()
    # Its invitation on the home page, and what it puts at the top of every page.
    home_panels: Sequence[Panel] = ()
    banners: Sequence[Panel] = ()
    # Beside the player's name in the top bar, among the online pages' tabs, and in the settings.
    bar_panels: Sequence[Panel] = ()
    online_tabs: Sequence[NavLink] = ()
    settings_panels: Sequence[Panel] = ()
    # For each kind of notice that it posts, what words one.
    notice_kinds: Mapping[str, Callable[[Notice], NoticeText]] = {}
    # Under every replay. A form in one is sent `position`, if its id is "from-position".
    replay_panels: Sequence[Panel] = ()
    player_data: Sequence[PlayerData] = ()
    authors_may_edit: Sequence[type[Model]] = ()
    # Other groups that the site is to have, each with its permissions.
    groups: Mapping[str, Sequence[str]] = {}
    tick_seconds: float = 15

    @property
    def package(self) -> str:
        return type(self).__module__.rpartition(".")[0]

    def unfinished(self, player: Player) -> Iterable[HomeTile]:
        """Apart from matches under way, which the home page lists for every mode."""
        return ()

    def profile(self, player: Player) -> Iterable[Figure | Panel]:
        """Figures go in the row at the top of the player's profile, and panels beside it."""
        return ()

    def public_profile(self, player: Player) -> Iterable[Figure | Panel]:
        """The same for the page that others see. It is not asked about a private profile."""
        return ()

    def medal_case(self, player: Player) -> Iterable[Panel]:
        return ()

    def announcements(self) -> Iterable[Announcement]:
        """All that is news now, sent or not. It is asked only on a site that has a webhook."""
        return ()

    def computer_players(self) -> Iterable[Computer]:
        """Characters whom any player may meet, to fill an event's field."""
        return ()

    def offers(self, player: Player | None) -> Iterable[Panel]:
        """Matches that wait to be accepted. They show in the lobby, and with the slow matches."""
        return ()

    def lobby(self, player: Player | None) -> Iterable[Panel]:
        """Anything else for the lobby, which asks again every few seconds."""
        return ()

    def highlights(self, match: Match, player: Player) -> Iterable[Highlight]:
        """Asked about each finished match that had goals."""
        return ()

    def asides(self, match: Match) -> Iterable[Action]:
        """Lesser things that a player of this finished match may do."""
        return ()

    def tick(self) -> None:
        """Called every `tick_seconds` in every process, for whatever has fallen due."""

    def manual_sections(self) -> Iterable[ManualSection]:
        return ()

    def way_back(self, request: HttpRequest, restarted: Match | None) -> str:
        """Where a quit or a restart leads, if it was sent from a page of this feature's."""
        return ""

    def prune(self, idle_since: datetime) -> None:
        """Called every hour, to delete what nobody will come back for."""

    def portraits_in_use(self, addresses: Sequence[str]) -> Iterable[str]:
        """Those of these uploaded portraits that it has copied from an opponent."""
        return ()


_FEATURES: dict[type[Feature], Feature] = {}
Ordered = TypeVar("Ordered", bound=NavLink | Panel | ManualSection | HomeTile | Figure | Highlight)


def register(feature: type[Feature]) -> type[Feature]:
    _FEATURES[feature] = feature()
    return feature


def features() -> list[Feature]:
    return list(_FEATURES.values())


def gathered(part: Callable[[Feature], Iterable[Ordered]]) -> list[Ordered]:
    return sorted((item for each in features() for item in part(each)), key=lambda item: item.order)


def url_patterns(within: str = "") -> list[URLResolver]:
    """From the `urls.py` beside each feature."""
    modules = [f"{each.package}.urls" for each in features() if each.package.startswith(within)]
    return [path("", include(module)) for module in modules if find_spec(module)]


def portraits_copied(model: type[Model], addresses: Sequence[str]) -> set[str]:
    """Those of the addresses that a row has in its `computer`."""
    named = Cast(KT("computer__portrait"), TextField())
    return set(model._default_manager.filter(In(named, addresses)).values_list(named, flat=True))
