"""Marks sentences for translation in code that must also run without Django.

They stay English unless a catalogue is given to `use`, as the site does with Django's.
"""

from gettext import NullTranslations
from typing import Protocol


class Catalogue(Protocol):
    def gettext(self, message: str, /) -> str: ...
    def ngettext(self, singular: str, plural: str, count: int, /) -> str: ...
    def pgettext(self, context: str, message: str, /) -> str: ...


_catalogue: Catalogue = NullTranslations()


def use(catalogue: Catalogue) -> None:
    global _catalogue
    _catalogue = catalogue


def gettext(message: str) -> str:
    return _catalogue.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    return _catalogue.pgettext(context, message)


def gettext_noop(message: str) -> str:
    """For a table of sentences, each of which is given to `gettext` when it is used."""
    return message
