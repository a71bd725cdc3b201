"""A user's documents and searches: reading them, sampling them, and filling an index with them."""
