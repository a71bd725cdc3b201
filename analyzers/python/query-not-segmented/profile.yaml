# Broken on purpose: only documents have their unspaced runs cut up.
index_analyzer: conformance.reference.chains.broken:query_not_segmented.index
query_analyzer: conformance.reference.chains.broken:query_not_segmented.query
parity: index-expands
reason: only the index holds compound parts, hosts of clitics and single characters
