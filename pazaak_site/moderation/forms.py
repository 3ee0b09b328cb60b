import secrets
from datetime import timedelta
from typing import Any

from allauth.account.adapter import get_adapter
from django import forms
from django.utils.translation import gettext_lazy

from game.widgets.admin_edits import TextField
from pazaak_site.moderation.models import Report, Sanction

LENGTHS = [
    (1, gettext_lazy("An hour")),
    (24, gettext_lazy("A day")),
    (168, gettext_lazy("A week")),
    (720, gettext_lazy("30 days")),
]


class ReportForm(forms.Form):
    kind = forms.ChoiceField(
        label=gettext_lazy("What is it about?"),
        choices=Report.Kind.choices,
        widget=forms.RadioSelect,
    )
    note = TextField(
        label=gettext_lazy("What should the moderators know?"),
        max_length=1000,
        required=False,
        widget=forms.Textarea({"rows": 4}),
    )


class SanctionForm(forms.Form):
    kind = forms.ChoiceField(
        label=gettext_lazy("What to do"), choices=Sanction.Kind.choices, widget=forms.RadioSelect
    )
    hours = forms.TypedChoiceField(
        label=gettext_lazy("For how long"), choices=LENGTHS, initial=24, coerce=int
    )
    new_name = forms.CharField(
        label=gettext_lazy("New name"),
        max_length=20,
        required=False,
        help_text=gettext_lazy("Leave it empty for a plain one. They can then choose another."),
    )
    reason = forms.CharField(
        label=gettext_lazy("Reason"),
        max_length=300,
        help_text=gettext_lazy("The player is shown this, unless you only close the reports."),
    )

    def clean_new_name(self) -> str:
        if self.cleaned_data.get("kind") != Sanction.Kind.RENAME:
            return ""
        if name := self.cleaned_data["new_name"]:
            return str(get_adapter().clean_username(name))
        return f"Player{secrets.randbelow(900_000) + 100_000}"

    @property
    def chosen(self) -> dict[str, Any]:
        given = {name: self.cleaned_data[name] for name in ("kind", "reason", "new_name")}
        return given | {"lasts": timedelta(hours=self.cleaned_data["hours"])}
