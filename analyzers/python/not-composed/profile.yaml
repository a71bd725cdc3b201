# Broken on purpose: text is not brought to NFC.
index_analyzer: conformance.reference.chains.broken:not_composed.index
query_analyzer: conformance.reference.chains.broken:not_composed.query
parity: index-expands
reason: only the index holds compound parts, hosts of clitics and single characters
