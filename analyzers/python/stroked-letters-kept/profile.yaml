# Broken on purpose: letters that stripping accents leaves alone, such as ł, ø and ß, are not folded.
index_analyzer: conformance.reference.chains.broken:stroked_letters_kept.index
query_analyzer: conformance.reference.chains.broken:stroked_letters_kept.query
parity: index-expands
reason: only the index holds compound parts, hosts of clitics and single characters
