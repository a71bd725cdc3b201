"""Meilisearch: hits and ranks from a scratch index. It shows no terms."""
