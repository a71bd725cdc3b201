"""The formats of a search log. `reading` chooses among them."""
