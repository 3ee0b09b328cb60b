"""The house rules, in words and as a form."""

from django import forms

from game.engine.rules import CHOICES, DEFAULT_RULES, Rules

WORDS = {
    "tiebreaker": {
        "last": "±1T wins a tie only as the last card",
        "anywhere": "±1T wins a tie from anywhere on the board",
    },
    "flip": {
        "own": "Flip cards change only your own board",
        "table": "Flip cards change both boards",
    },
    "starter": {
        "random": "A random player starts each set",
        "fixed": "The same player starts every set",
        "alternate": "The players take turns to start",
    },
}


def choices(rule: str) -> list[tuple[str, str]]:
    return [(choice, WORDS[rule][choice]) for choice in CHOICES[rule]]


def departures(rules: Rules) -> list[str]:
    """A sentence for each rule that is not the default."""
    return [
        WORDS[rule][choice]
        for rule, choice in rules._asdict().items()
        if choice != getattr(DEFAULT_RULES, rule)
    ]


def _field(rule: str, label: str) -> forms.ChoiceField:
    return forms.ChoiceField(
        label=label,
        choices=choices(rule),
        initial=CHOICES[rule][0],
        required=False,
        widget=forms.RadioSelect,
    )


class HouseRulesForm(forms.Form):
    tiebreaker = _field("tiebreaker", "Tiebreaker")
    flip = _field("flip", "Flip cards")
    starter = _field("starter", "Who starts")

    @property
    def rule_fields(self) -> list[forms.BoundField]:
        return [self[rule] for rule in CHOICES]

    @property
    def rules(self) -> Rules:
        return Rules(**{rule: self.cleaned_data[rule] or CHOICES[rule][0] for rule in CHOICES})
