"""One page of a long list. It never counts the list, so its cost does not grow with it."""

from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.http import HttpRequest

LAST_PAGE = 10_000


class Page(NamedTuple):
    """For templates/game/pager.html. A neighbour that does not exist has the number 0."""

    rows: list[Any]
    number: int
    previous: int
    following: int


def page_of(rows: QuerySet[Any, Any], request: HttpRequest, size: int) -> Page:
    asked = request.GET.get("page", "")
    number = min(max(int(asked), 1), LAST_PAGE) if asked.isdecimal() and len(asked) < 9 else 1
    found = list(rows[(number - 1) * size : number * size + 1])
    return Page(found[:size], number, number - 1, number + 1 if found[size:] else 0)
