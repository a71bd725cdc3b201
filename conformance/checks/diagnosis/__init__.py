"""Reads a failure's texts, terms and stages, to find which of `checks.causes` it has and which remedy fits."""
