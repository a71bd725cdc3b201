"""Two Python functions as the two sides."""
