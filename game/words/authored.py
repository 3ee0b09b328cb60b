"""An author's text in the reader's language.

A translation belongs to the words of a line, and not to the row that holds them. It therefore also
reaches the copies that matches and awards keep, and a line that is edited falls back to itself.
"""

from collections.abc import Callable, Mapping

from game.engine.language import pgettext

# In the catalogues, the shipped content's lines have this context.
CONTEXT = "authored"
Lines = Mapping[str, str]
_sites_own: Callable[[], Lines] = dict


def use(sites_own: Callable[[], Lines]) -> None:
    """It gives the translations that this site's authors have made, into the active language."""
    global _sites_own
    _sites_own = sites_own


def shipped(line: str) -> str:
    return pgettext(CONTEXT, line) if line else ""


def authored(text: object) -> str:
    own, lines = _sites_own(), map(str.strip, str(text or "").split("\n"))
    return "\n".join(own.get(line) or shipped(line) for line in lines)


def all_authored(facts: Mapping[str, object]) -> dict[str, object]:
    """For the facts of a title, whose texts are all an author's."""
    return {name: authored(fact) if isinstance(fact, str) else fact for name, fact in facts.items()}
