"""What a user writes: YAML, cases, targets, the environment, profiles and the application's own code."""
