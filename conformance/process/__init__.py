"""Child processes and their progress, and how a process ends: signals, crashes and closed pipes."""
