"""Whether row-level security hides a part of a live table from the role that reads it."""

import psycopg

from conformance import ConformanceError
from conformance.engines.postgres.connection import PostgresConnection

# Each table with row-level security that a relation reads, and whether its policies show every row to its reader.
# A view reads its tables as its owner, unless it has `security_invoker`.
_SECURED_TABLES = """
    WITH RECURSIVE sources (relation, reader) AS (
        SELECT $1::regclass::oid, current_user::name
        UNION
        SELECT refobjid, CASE
            WHEN (
                SELECT option_value::boolean FROM pg_catalog.pg_options_to_table(reloptions)
                WHERE option_name = 'security_invoker'
            ) THEN current_user ELSE pg_catalog.pg_get_userbyid(relowner) END
        FROM sources JOIN pg_catalog.pg_class c ON c.oid = relation AND relkind = 'v'
            JOIN pg_catalog.pg_rewrite r ON ev_class = c.oid
            JOIN pg_catalog.pg_depend ON objid = r.oid AND classid = 'pg_catalog.pg_rewrite'::regclass
                AND refclassid = 'pg_catalog.pg_class'::regclass AND refobjid <> c.oid
    )
    SELECT relation::regclass::text, (
        SELECT bool_or(polpermissive AND is_open) AND bool_and(polpermissive OR is_open)
        FROM pg_catalog.pg_policy, LATERAL (SELECT pg_catalog.pg_get_expr(polqual, polrelid) = 'true') open (is_open)
        WHERE polrelid = relation AND polcmd IN ('r', '*') AND EXISTS (
            SELECT FROM unnest(polroles) role
            WHERE CASE WHEN role = 0 THEN true ELSE pg_catalog.pg_has_role(reader, role, 'USAGE') END
        )
    )
    FROM sources JOIN pg_catalog.pg_class c ON c.oid = relation WHERE relrowsecurity
"""


def require_every_row(connection: PostgresConnection, table: str) -> None:
    """Refuses a table or view of which the role may see only a part. Call it inside a transaction.

    With `row_security` off, the server raises an error wherever it would apply a policy.
    """
    connection.execute("SAVEPOINT unsecured; SET LOCAL row_security = off")
    try:
        connection.execute(f"SELECT FROM {table} LIMIT 0")
    except psycopg.errors.InsufficientPrivilege:
        connection.execute("ROLLBACK TO unsecured")
        secured = connection.execute(_SECURED_TABLES, [table]).fetchall()
        if not secured:
            raise
        if hiding := [name for name, shows_all in secured if not shows_all]:
            raise ConformanceError(
                f"row-level security on {hiding[0]} may hide rows from this role, and what is hidden cannot be "
                "measured; use a role with BYPASSRLS or a policy USING (true), or export the rows as CORPUS"
            ) from None
