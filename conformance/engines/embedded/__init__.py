"""What SQLite and Tantivy share: analysis as Python in front of the engine."""
