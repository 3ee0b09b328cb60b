"""Fetching rows on the path of every move, where building a query costs more than running it."""

from typing import TypeVar

from django.db.models import Model

M = TypeVar("M", bound=Model)


def rows_where(model: type[M], column: str, *values: object) -> list[M]:
    marks = ", ".join(["%s"] * len(values))
    query = f"SELECT * FROM {model._meta.db_table} WHERE {column} IN ({marks})"
    return list(model._default_manager.raw(query, values))
