"""Tantivy, through its Python binding."""
