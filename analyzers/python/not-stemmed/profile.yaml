# Broken on purpose: words are not stemmed.
index_analyzer: conformance.reference.chains.broken:not_stemmed.index
query_analyzer: conformance.reference.chains.broken:not_stemmed.query
parity: index-expands
reason: only the index holds compound parts, hosts of clitics and single characters
