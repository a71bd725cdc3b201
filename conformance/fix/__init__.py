"""`fix`: chooses among the fixes that an engine offers, and proves them on that engine."""
