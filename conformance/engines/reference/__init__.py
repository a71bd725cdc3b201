"""The project's own analyzers."""
