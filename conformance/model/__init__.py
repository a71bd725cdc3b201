"""Cases, targets, observations and results, and the files that hold them."""
