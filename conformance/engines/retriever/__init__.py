"""Any search that Python can call."""
