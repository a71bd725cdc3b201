# Broken on purpose: words of one or two letters are dropped.
index_analyzer: conformance.reference.chains.broken:short_terms_dropped.index
query_analyzer: conformance.reference.chains.broken:short_terms_dropped.query
parity: index-expands
reason: only the index holds compound parts, hosts of clitics and single characters
