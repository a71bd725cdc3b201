"""`fuzz`: random texts, and the sweep of Unicode."""
