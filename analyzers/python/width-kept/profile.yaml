# Broken on purpose: full-width and half-width forms stay as they are.
index_analyzer: conformance.reference.chains.broken:width_kept.index
query_analyzer: conformance.reference.chains.broken:width_kept.query
parity: index-expands
reason: only the index holds compound parts, hosts of clitics and single characters
