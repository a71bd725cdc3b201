# Broken on purpose: the digits of other scripts never meet 0 to 9.
index_analyzer: conformance.reference.chains.broken:digits_kept.index
query_analyzer: conformance.reference.chains.broken:digits_kept.query
parity: index-expands
reason: only the index holds compound parts, hosts of clitics and single characters
