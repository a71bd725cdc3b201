"""SQLite's FTS5."""
