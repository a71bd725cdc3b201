"""Two setups, before and after: their cases, their searches, and what counts as harm."""
