"""Practice: a match against the computer with nothing at stake."""

from typing import Any, NamedTuple

from django import forms
from django.db import transaction
from django.urls import reverse

from accounts.models import Player
from game import matches
from game.bots.decks import DECKS
from game.decks import all_cards, ready_deck
from game.engine.cards import Cards
from game.engine.deal import Deal
from game.house_rules import HouseRulesForm
from game.models import Computer, Match
from game.modes import Action, Mode, Outcome, register
from game.pickers import DeckForm

MODE = "practice"


class Sparring(NamedTuple):
    computer: Computer
    manner: str


OPPONENTS = {
    "beginner": Sparring(
        Computer(
            "Beginner",
            "beginner",
            "farmhand",
            "I learned this on the shuttle. Is twenty the good one?",
            "I won? I won! Is it always this easy?",
            "I should have kept that card, shouldn't I?",
        ),
        "Plays by habit, and wastes cards.",
    ),
    "amateur": Sparring(
        Computer(
            "Amateur",
            "amateur",
            "spacer",
            "Two hours until they've refuelled her. Deal.",
            "That pays for the docking fee.",
            "I fly better than I count.",
        ),
        "Knows the game, but often slips.",
    ),
    "regular": Sparring(
        Computer(
            "Regular",
            "regular",
            "smuggler",
            "This is my chair, and that one is the loser's.",
            "Told you about the chair.",
            "Keep the chair. It wobbles anyway.",
        ),
        "Solid, with a lapse now and then.",
    ),
    "expert": Sparring(
        Computer(
            "Expert",
            "expert",
            "shark",
            "A friendly game? How refreshing.",
            "No charge for the lesson. This time.",
            "Interesting. I shall remember your face.",
        ),
        "Counts cards, and seldom errs.",
    ),
    "master": Sparring(
        Computer(
            "Master",
            "master",
            "master",
            "I see only what you see. I simply look longer.",
            "The cards fell, and I was ready.",
            "Well played. Even the best line loses often.",
        ),
        "Always makes the best move that it can find.",
    ),
    "classic": Sparring(
        Computer(
            "Classic",
            "classic",
            "dealer-droid",
            "Shuffle complete. I play it by the old book.",
            "The old book holds up.",
            "Noted. The old book may need a new page.",
        ),
        "Plays as the opponents in the games do.",
    ),
}
DEFAULT_OPPONENT = "amateur"
SAME_DECK = "same"
DECK_CHOICES = [
    (SAME_DECK, "The same as yours"),
    ("starter", "Starter: +1 to +6, −1 to −4"),
    ("1", "KotOR I, first deck: plain cards"),
    ("2", "KotOR I, second deck: a few ± cards"),
    ("3", "KotOR I, third deck: all ± cards"),
    ("ii-easy", "KotOR II, easy"),
    ("ii-average", "KotOR II, average"),
    ("ii-hard", "KotOR II, hard"),
    ("ii-very-hard", "KotOR II, very hard: all yellow"),
]


class PracticeForm(DeckForm, HouseRulesForm):
    opponent = forms.ChoiceField(
        choices=[(key, key) for key in OPPONENTS], initial=DEFAULT_OPPONENT
    )
    opponent_deck = forms.ChoiceField(label="Their side deck", choices=DECK_CHOICES, required=False)

    def __init__(self, player: Player | None, *args: Any, **kwargs: Any) -> None:
        super().__init__(player, MODE, all_cards(), *args, **kwargs)

    def deal(self) -> Deal:
        deck: Cards = self.cleaned_data["deck"]
        theirs = DECKS.get(self.cleaned_data["opponent_deck"], deck)
        return Deal(matches.new_seed(), (deck, theirs), self.rules)


def play_now(player: Player) -> Match:
    deck = ready_deck(player, MODE, all_cards())
    deal = Deal(matches.new_seed(), (deck, DECKS["2"]))
    return start(player, OPPONENTS[DEFAULT_OPPONENT].computer, deal)


def start(player: Player, computer: Computer, deal: Deal, *, replace: bool = False) -> Match:
    match = matches.prepare(player, computer, deal, mode=MODE, title="Practice")
    return matches.save_as_only(match, replace=replace)


def under_way(player: Player | None) -> Match | None:
    return Match.objects.unfinished(player).filter(mode=MODE).first() if player else None


def start_in_place_of(
    player: Player, computer: Computer, deal: Deal, given_up: str
) -> Match | None:
    """Deal a match, unless one other than that with the code `given_up` would be lost."""
    match = matches.prepare(player, computer, deal, mode=MODE, title="Practice")
    with transaction.atomic():
        player.lock()
        old = under_way(player)
        if old and old.code != given_up:
            is_second_press = old.version == 0 and matches.is_dealt_alike(old, match)
            return old if is_second_press else None
        return matches.save_as_only(match, replace=True)


@register
class Practice(Mode):
    key = MODE
    restartable = True
    has_coach = True

    def exit_url(self, match: Match) -> str:
        return reverse("home")

    def quit_cost(self, match: Match) -> str:
        return "It is only practice: the match ends, and it costs you nothing."

    def outcome(self, match: Match, seat: int | None) -> Outcome:
        return Outcome(
            (
                Action("Play again", reverse("restart", args=[match.code]), posts=True, key="r"),
                Action("Change the set-up", reverse("practice")),
                Action("Home", reverse("home")),
            )
        )

    def again(self, match: Match) -> Match:
        assert match.player0 and match.opponent
        return start(
            match.player0, match.opponent, match.game.deal._replace(seed=matches.new_seed())
        )
