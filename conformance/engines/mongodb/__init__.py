"""MongoDB's `$text` search."""
