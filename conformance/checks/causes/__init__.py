"""Every cause that a failure can have, in a file for each family. `catalogue` puts them in order."""
