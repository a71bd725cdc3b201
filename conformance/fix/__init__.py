"""`fix`: one search over remedies that knows no engine, and for each engine a file that applies them."""
