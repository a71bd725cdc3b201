# Broken on purpose: only documents lose their accents.
index_analyzer: conformance.reference.chains.broken:query_not_folded.index
query_analyzer: conformance.reference.chains.broken:query_not_folded.query
parity: index-expands
reason: only the index holds compound parts, hosts of clitics and single characters
