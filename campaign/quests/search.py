"""Finding quests in the list."""

from collections import Counter

from django import forms
from django.db.models import Count, Q
from django.utils.translation import gettext_lazy

from accounts.models import Player
from campaign.quests.chapters import held_medals, in_play_order
from campaign.quests.models import Award, Medal, Quest
from campaign.quests.models.authored import QuestQuerySet
from campaign.twists.fields import TWIST_FIELDS
from game.words.authored import authored

MOST_WORDS, MOST_TRANSLATED = 6, 200
SEARCHED = ("title", "story", "byline", "opponent__name", "chapter__title")
# These are also found as the reader sees them.
TRANSLATED = ("title", "opponent__name")


def _any_set(*names: str) -> Q:
    return ~Q(**{name: Quest._meta.get_field(name).get_default() for name in names})  # type: ignore[union-attr]


_NO_PUZZLE = Q(draws="")
# These agree with `Quest.tags`.
KINDS = {
    "puzzle": ~_NO_PUZZLE,
    "mid-match": _NO_PUZZLE
    & _any_set("player_sets", "opponent_sets", "player_board", "opponent_board"),
    "limited": _any_set("pool", "deck"),
    "rules": _NO_PUZZLE & _any_set("tiebreaker", "flip", "starter"),
    "twist": _NO_PUZZLE & _any_set(*TWIST_FIELDS),
}


class SearchForm(forms.Form):
    q = forms.CharField(
        label=gettext_lazy("Search"),
        required=False,
        max_length=100,
        widget=forms.SearchInput({"placeholder": gettext_lazy("Title, opponent or author")}),
    )
    kind = forms.ChoiceField(
        label=gettext_lazy("Kind"),
        required=False,
        choices=[
            ("", gettext_lazy("Any kind")),
            ("new", gettext_lazy("New")),
            ("puzzle", gettext_lazy("Puzzle")),
            ("mid-match", gettext_lazy("Mid-match")),
            ("limited", gettext_lazy("Limited cards")),
            ("rules", gettext_lazy("House rules")),
            ("twist", gettext_lazy("Twist")),
        ],
    )
    medals = forms.ChoiceField(
        label=gettext_lazy("Your medals"),
        required=False,
        choices=[
            ("", gettext_lazy("Any progress")),
            ("none", gettext_lazy("No medal yet")),
            ("left", gettext_lazy("Medals left")),
            ("all", gettext_lazy("All won")),
        ],
    )

    def found(self, player: Player | None) -> QuestQuerySet:
        quests = in_play_order()
        if not self.is_valid():
            return quests.none()
        words = self.cleaned_data["q"].split()[:MOST_WORDS]
        translated = {name: _translated(name) for name in TRANSLATED} if words else {}
        for word in words:
            places = ((f"{name}__icontains", word) for name in SEARCHED)
            quests = quests.filter(Q(*places, _connector=Q.OR) | _among(translated, word))
        if (kind := self.cleaned_data["kind"]) == "new":
            quests = quests.filter(pk__in=Quest.objects.fresh())
        elif kind:
            quests = quests.filter(KINDS[kind])
        if (medals := self.cleaned_data["medals"]) == "none":
            return quests.exclude(pk__in=Award.objects.filter(player=player).values("quest"))
        if medals:
            return (quests.filter if medals == "all" else quests.exclude)(pk__in=_mastered(player))
        return quests


def _translated(name: str) -> dict[str, str]:
    """That field's texts which read otherwise in the reader's language, and how they read."""
    written = Quest.objects.on_offer().order_by().values_list(name, flat=True).distinct()
    return {text: read.casefold() for text in written if (read := authored(text)) != text}


def _among(translated: dict[str, dict[str, str]], word: str) -> Q:
    found = Q(pk=0)
    for name, texts in translated.items():
        same = [text for text, read in texts.items() if word.casefold() in read]
        found |= Q(**{f"{name}__in": same[:MOST_TRANSLATED]})
    return found


def _mastered(player: Player | None) -> list[int]:
    held = Counter(quest for quest, rank in held_medals(player) if rank > 0)
    offered = Medal.objects.filter(quest__in=held).values_list("quest").annotate(Count("id"))
    return [quest for quest, count in offered.order_by() if held[quest] == count]
