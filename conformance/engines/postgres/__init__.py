"""PostgreSQL's full-text search, with the application's own SQL on either side."""

from conformance.model.errors import import_extra

import_extra("psycopg", "postgres")
