"""What an engine implements, and what engines share. `conformance` exports the public part."""
