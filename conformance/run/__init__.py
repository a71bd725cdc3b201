"""One run of the gate."""
