"""PostgreSQL's full-text search, with the application's own SQL on either side."""
