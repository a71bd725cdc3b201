"""Cases, trials, observations and results, as data."""
