# The defaults: MiniSearch splits at spaces and punctuation, and lowercases, in every language.
languages: all
