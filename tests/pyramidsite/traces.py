"""Looks for something in every row of every table."""

from django.db import connection


def tables_holding(*texts):
    with connection.cursor() as cursor:

        def holds(table):
            cursor.execute(f'SELECT 1 FROM "{table}" t WHERE t::text ~ %s', ["|".join(texts)])
            return cursor.fetchone()

        return set(filter(holds, connection.introspection.table_names()))
