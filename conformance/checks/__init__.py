"""Observations in, verdicts and causes out. Nothing here knows an engine."""
