"""lunr and MiniSearch."""
