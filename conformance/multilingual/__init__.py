"""A small working index for many languages, on the reference analyzers."""
