# The default settings with more separators: Unicode's spaces and dashes, marks of writing direction and of emoji style,
# the byte order mark, and the apostrophes that count as letters. No setting folds letters or splits compounds.
settings: settings.json
