"""The published matrix: every engine's profiles on the whole built-in corpus."""
