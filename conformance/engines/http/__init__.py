"""Any search behind an HTTP API."""
