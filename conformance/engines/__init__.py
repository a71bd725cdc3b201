"""A folder for each engine. Each is a plugin, which the rest of the package finds through `backend.registry`."""
