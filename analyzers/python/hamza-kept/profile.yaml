# Broken on purpose: the variants of alef, yeh, kaf and heh are not folded.
index_analyzer: conformance.reference.chains.broken:hamza_kept.index
query_analyzer: conformance.reference.chains.broken:hamza_kept.query
parity: index-expands
reason: only the index holds compound parts, hosts of clitics and single characters
