"""The protocol between a run and an engine, and what engines share."""
