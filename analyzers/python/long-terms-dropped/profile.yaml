# Broken on purpose: terms of 40 bytes or more are dropped.
index_analyzer: conformance.reference.chains.broken:long_terms_dropped.index
query_analyzer: conformance.reference.chains.broken:long_terms_dropped.query
parity: index-expands
reason: only the index holds compound parts, hosts of clitics and single characters
