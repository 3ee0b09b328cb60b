"""The house rules, in words and as a form."""

from django import forms
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from game.engine.rules import CHOICES, DEFAULT_RULES, Rules

WORDS = {
    "tiebreaker": {
        "last": gettext_lazy("±1T wins a tie only as the last card"),
        "anywhere": gettext_lazy("±1T wins a tie from anywhere on the board"),
    },
    "flip": {
        "own": gettext_lazy("Flip cards change only your own board"),
        "table": gettext_lazy("Flip cards change both boards"),
    },
    "starter": {
        "random": gettext_lazy("A random player starts each set"),
        "fixed": gettext_lazy("The same player starts every set"),
        "alternate": gettext_lazy("The players take turns to start"),
    },
}


def choices(rule: str) -> list[tuple[str, StrOrPromise]]:
    return [(choice, WORDS[rule][choice]) for choice in CHOICES[rule]]


def departures(rules: Rules) -> list[str]:
    """A sentence for each rule that is not the default."""
    return [
        str(WORDS[rule][choice])
        for rule, choice in rules._asdict().items()
        if choice != getattr(DEFAULT_RULES, rule)
    ]


def _field(rule: str, label: StrOrPromise) -> forms.ChoiceField:
    return forms.ChoiceField(
        label=label,
        choices=choices(rule),
        initial=CHOICES[rule][0],
        required=False,
        widget=forms.RadioSelect,
    )


class HouseRulesForm(forms.Form):
    tiebreaker = _field("tiebreaker", gettext_lazy("Tiebreaker"))
    flip = _field("flip", gettext_lazy("Flip cards"))
    starter = _field("starter", gettext_lazy("Who starts"))

    @property
    def rule_fields(self) -> list[forms.BoundField]:
        return [self[rule] for rule in CHOICES]

    @property
    def rules(self) -> Rules:
        return Rules(**{rule: self.cleaned_data[rule] or CHOICES[rule][0] for rule in CHOICES})
