"""A web site, searched through its own search box in a real browser."""
