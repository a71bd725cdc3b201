"""`measure` on a deployed search, which can be asked and nothing else. The corpus is a copy of what it holds."""
