"""Any search that Python or JavaScript can call."""
