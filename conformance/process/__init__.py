"""How a process ends: signals, crashes and closed pipes."""
