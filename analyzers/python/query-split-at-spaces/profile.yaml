# Broken on purpose: queries are cut at spaces, and documents at punctuation too.
index_analyzer: conformance.reference.chains.broken:query_split_at_spaces.index
query_analyzer: conformance.reference.chains.broken:query_split_at_spaces.query
parity: index-expands
reason: only the index holds compound parts, hosts of clitics and single characters
