"""Rows for every move and heartbeat, where building a query would cost more than running it.

Each function looks its connection up once, since `django.db.connection` does so at every use.
"""

from collections.abc import Mapping
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model

M = TypeVar("M", bound=Model)


@cache
def _reader(model: type[Model]) -> tuple[str, list[str], list[tuple[int, Any, Any]]]:
    """The query, its fields, and the conversions that the ORM would apply to each column."""
    connection = connections[DEFAULT_DB_ALIAS]
    fields = model._meta.concrete_fields
    columns = ", ".join(connection.ops.quote_name(str(field.column)) for field in fields)
    conversions = []
    for index, field in enumerate(fields):
        column = field.cached_col
        converters = connection.ops.get_db_converters(column) + column.get_db_converters(connection)
        conversions += [(index, convert, column) for convert in converters]
    names = [field.attname for field in fields]
    return f"SELECT {columns} FROM {model._meta.db_table}", names, conversions


def rows_where(model: type[M], column: str, *values: Any) -> list[M]:
    connection = connections[DEFAULT_DB_ALIAS]
    query, names, conversions = _reader(model)
    with connection.cursor() as cursor:
        cursor.execute(f"{query} WHERE {column} IN ({', '.join(['%s'] * len(values))})", values)
        rows = [list(row) for row in cursor.fetchall()]
    for row in rows:
        for index, convert, source in conversions:
            row[index] = convert(row[index], source, connection)
    return [model.from_db(connection.alias, names, row) for row in rows]


def store(row: Model, changes: Mapping[str, object], **expected: object) -> bool:
    """Write the changes to the row and the object, if its stored fields are still as expected."""
    connection = connections[DEFAULT_DB_ALIAS]
    meta, values = row._meta, (*changes.items(), *expected.items())
    stored = [meta.get_field(name).get_db_prep_save(value, connection) for name, value in values]  # type: ignore[union-attr]
    assignments = ", ".join(f"{meta.get_field(name).column} = %s" for name in changes)  # type: ignore[union-attr]
    conditions = "".join(f"{name} = %s AND " for name in expected)
    query = f"UPDATE {meta.db_table} SET {assignments} WHERE {conditions}{meta.pk.column} = %s"
    with connection.cursor() as cursor:
        cursor.execute(query, [*stored, row.pk])
        if not cursor.rowcount:
            return False
    vars(row).update(changes)
    return True
