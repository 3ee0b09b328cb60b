"""Refusing a new name that would pass for the staff, or for another member."""

import re

from django.core.exceptions import ValidationError
from django.db.models import Func, Value
from django.db.models.functions import Lower, Replace
from django.utils.translation import gettext as _

from accounts.models import Player

# What the eye takes for something else. Capitals are lowered first, so "i" stands for "I" too.
ALIKE = {"_": "", ".": "", "-": "", "i": "l", "1": "l", "0": "o", "rn": "m", "vv": "w"}
# Refused as a word of a name, and refused only in a name that has nothing else in it.
STAFF_WORDS = ["admin", "admins", "administrator", "moderator", "staff", "sysadmin", "sysop"]
STAFF_WORDS += ["mod", "official"]
OFFICIAL_NAMES = ["pazaak", "root", "support", "system", "webmaster", "you"]
FILLERS = ["the", "site", "real", "team", "head", "help"]
_WORDS = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")


def _outline(name: str) -> str:
    name = name.lower()
    for letters, look in ALIKE.items():
        name = name.replace(letters, look)
    return name


def words_in(name: str) -> list[str]:
    return [*_WORDS.findall(name), *re.split("[_.-]", name)]


def _passes_for_staff(name: str) -> bool:
    words = set(map(_outline, words_in(name)))
    official = "|".join(map(_outline, STAFF_WORDS + OFFICIAL_NAMES))
    filler = "|".join(map(_outline, FILLERS))
    nothing_else = f"({filler})*({official})({official}|{filler})*"
    return any(_outline(word) in words for word in STAFF_WORDS) or any(
        re.fullmatch(nothing_else, _outline(each)) for each in (name, name.rstrip("0123456789"))
    )


def _are_told_apart(one: str, other: str) -> bool:
    """Kai and Kal have one outline, but anyone can see the dot."""
    return any({a, b} == {"i", "l"} for a, b in zip(one, other, strict=False)) and all(
        a.lower() == b.lower() or {a, b} == {"i", "l"} for a, b in zip(one, other, strict=False)
    )


def check_new_name(name: str, owner: Player | None) -> None:
    """`owner` is the member who is changing their name, if it is a change."""
    if owner and owner.username == name:
        return
    may_be_official = owner and (owner.is_staff or owner.username.lower() == name.lower())
    if _passes_for_staff(name) and not may_be_official:
        raise ValidationError(
            _("That name could be taken for the site or its staff. Choose another.")
        )
    outline: Func = Lower("username")
    for letters, look in ALIKE.items():
        outline = Replace(outline, Value(letters), Value(look))
    members = Player.objects.filter(is_guest=False).exclude(pk=owner.pk if owner else 0)
    for other in members.alias(outline=outline).filter(outline=_outline(name)):
        if not _are_told_apart(name, other.username):
            raise ValidationError(
                _("That name looks too much like {name}, who is a member here.").format(name=other)
            )
