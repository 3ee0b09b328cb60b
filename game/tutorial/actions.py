"""Starting a lesson."""

from django.utils.translation import gettext_noop

from accounts.models import Player
from game import matches
from game.engine.deal import Deal
from game.engine.rules import Rules
from game.models import Computer, Match
from game.talk.characters import character
from game.tutorial.lessons import FIRST_MATCH, Lesson

MODE = "tutorial"
TEACHER = character(
    "teacher",
    Computer(
        gettext_noop("Garouk"),
        "classic",
        "garouk",
        losing=gettext_noop("You'll do. You'll do nicely."),
        room="taris",
    ),
)


def start(player: Player, lesson: Lesson) -> Match:
    deal = Deal(
        matches.new_seed(), ((), ()), Rules(starter="alternate"), lesson.position, lesson.script
    )
    terms = matches.Terms(
        MODE,
        (player, TEACHER),
        deal,
        {"lesson": lesson.slug},
        allows_auto_stand=False,
        allows_auto_draw=lesson is FIRST_MATCH,
    )
    return matches.start(terms, unless=matches.same_under_way)
