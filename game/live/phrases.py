"""All that two players can say to each other. Each reads it in their own language."""

from django.utils.translation import gettext_noop

PHRASES = {
    "good-luck": gettext_noop("Good luck!"),
    "nice-card": gettext_noop("Nice card."),
    "so-close": gettext_noop("So close!"),
    "ouch": gettext_noop("Ouch."),
    "well-played": gettext_noop("Well played."),
    "good-game": gettext_noop("Good game."),
    "thanks": gettext_noop("Thanks!"),
    "one-more": gettext_noop("One more?"),
}
IN_ENGLISH = list(PHRASES.values())


def phrase_named(sent: str) -> str | None:
    """A message may give a phrase's key, or its English words."""
    return sent if sent in IN_ENGLISH else PHRASES.get(sent)
