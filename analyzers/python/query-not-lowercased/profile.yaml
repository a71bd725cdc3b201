# Broken on purpose: only documents are lowercased.
index_analyzer: conformance.reference.chains.broken:query_not_lowercased.index
query_analyzer: conformance.reference.chains.broken:query_not_lowercased.query
parity: index-expands
reason: only the index holds compound parts, hosts of clitics and single characters
