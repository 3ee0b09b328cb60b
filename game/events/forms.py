from datetime import UTC, datetime, timedelta
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from django import forms
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from game.events import rounds
from game.events.models import FEWEST_PLAYERS, MOST_PLAYERS, Event
from game.live.models import CLOCKS, DEFAULT_CLOCK
from game.widgets.admin_edits import TextField
from game.widgets.house_rules import HouseRulesForm

MOST_ROUNDS, FURTHEST_AHEAD = 15, timedelta(days=366)
# A form that was opened for "now" takes a while to fill in.
LEEWAY = timedelta(minutes=10)
# The system's other zones are aliases, or no places at all.
REGIONS = (
    "Africa",
    "America",
    "Antarctica",
    "Arctic",
    "Asia",
    "Atlantic",
    "Australia",
    "Europe",
    "Indian",
    "Pacific",
)


@cache
def _zones() -> list[tuple[str, str]]:
    places = sorted(name for name in available_timezones() if name.partition("/")[0] in REGIONS)
    return [(name, name.replace("_", " ")) for name in ("UTC", *places)]


def _radio(label: Any, choices: Any, initial: object, **more: Any) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(
        label=label, choices=choices, initial=initial, widget=forms.RadioSelect, **more
    )


class EventForm(HouseRulesForm):
    name = forms.CharField(label=gettext_lazy("Name"), max_length=60)
    about = TextField(
        label=gettext_lazy("A few words for the players"),
        max_length=1000,
        required=False,
        widget=forms.Textarea({"rows": 2}),
    )
    day = forms.DateField(
        label=gettext_lazy("Day"), widget=forms.DateInput({"type": "date"}, "%Y-%m-%d")
    )
    time = forms.TimeField(
        label=gettext_lazy("Time"), widget=forms.TimeInput({"type": "time"}, "%H:%M")
    )
    zone = forms.ChoiceField(label=gettext_lazy("Time zone"), choices=_zones, initial="UTC")
    is_weekly = forms.BooleanField(label=gettext_lazy("Repeat it every week"), required=False)
    format = _radio(gettext_lazy("Format"), Event.Format.choices, Event.Format.SWISS)
    swiss_rounds = forms.IntegerField(
        label=gettext_lazy("Swiss rounds"),
        min_value=1,
        max_value=MOST_ROUNDS,
        initial=4,
        help_text=gettext_lazy("Three find a winner among 8, four among 16, and five among 32."),
    )
    cut = forms.TypedChoiceField(
        label=gettext_lazy("Players in the knockout"),
        choices=[(n, n) for n in (2, 4, 8, 16)],
        initial=4,
        coerce=int,
    )
    best_of = _radio(
        gettext_lazy("A round is"),
        [(1, gettext_lazy("One match")), (3, gettext_lazy("Best of three"))],
        1,
        coerce=int,
    )
    clock = forms.TypedChoiceField(
        label=gettext_lazy("Time for a turn"), choices=CLOCKS, initial=DEFAULT_CLOCK, coerce=int
    )
    equal_decks = forms.BooleanField(
        label=gettext_lazy("Equal decks: everyone gets the same ten cards"),
        required=False,
        initial=True,
    )
    is_listed = forms.BooleanField(
        label=gettext_lazy("List it on the site. If not, only those with the link find it."),
        required=False,
        initial=True,
    )
    allows_guests = forms.BooleanField(label=gettext_lazy("Guests may enter"), required=False)
    most_players = forms.IntegerField(
        label=gettext_lazy("Most players"),
        min_value=FEWEST_PLAYERS,
        max_value=MOST_PLAYERS,
        initial=MOST_PLAYERS,
    )
    filled_to = forms.IntegerField(
        label=gettext_lazy("Fill the field with computer players, up to"),
        min_value=0,
        max_value=MOST_PLAYERS,
        required=False,
        help_text=gettext_lazy("Leave it empty for people only. It takes four players to begin."),
    )

    def __init__(self, *args: Any, event: Event | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.starts_before = event.starts_at if event else None
        if event:
            local = event.starts_at.astimezone(ZoneInfo(event.zone))
            self.initial = vars(event) | event.rules._asdict()
            self.initial |= {"day": local.date(), "time": local.time()}
            self.initial["filled_to"] = event.filled_to or None

    def clean_name(self) -> str:
        return " ".join(self.cleaned_data["name"].split())

    def clean(self) -> dict[str, Any]:
        given = self.cleaned_data
        if {"day", "time", "zone"} <= given.keys():
            local = datetime.combine(given["day"], given["time"], ZoneInfo(given["zone"]))
            if local > timezone.now() + FURTHEST_AHEAD:
                self.add_error("day", _("Choose a day within the next year."))
            elif local < timezone.now() - LEEWAY and local != self.starts_before:
                self.add_error("time", _("That time has passed."))
            elif local.astimezone(UTC).astimezone(local.tzinfo).time() != given["time"]:
                self.add_error("time", _("The clocks go forward then, so there is no such time."))
            else:
                given["starts_at"] = local.astimezone(UTC)
        given["filled_to"] = given.get("filled_to") or 0
        if given["filled_to"] > given.get("most_players", MOST_PLAYERS):
            self.add_error("filled_to", _("That is more than the event's most players."))
        return given

    @property
    def settings(self) -> dict[str, Any]:
        names = {*rounds.SETTINGS, "starts_at"} & self.cleaned_data.keys()
        chosen = {name: self.cleaned_data[name] for name in names}
        return chosen | {"house_rules": self.rules._asdict()}


class ActForm(forms.Form):
    """Whatever an organiser's act may name."""

    entry = forms.IntegerField(required=False, min_value=1, max_value=2**62)
    pairing = forms.IntegerField(required=False, min_value=1, max_value=2**62)
    reason = forms.CharField(required=False, max_length=200)
