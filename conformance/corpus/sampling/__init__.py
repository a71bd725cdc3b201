"""The parts of a corpus that commands work on, each drawn in bounded memory: documents, passages and words."""
