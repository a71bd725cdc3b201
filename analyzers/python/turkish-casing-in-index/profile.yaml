# Broken on purpose: documents lowercase I to ı, and queries to i.
index_analyzer: conformance.reference.chains.broken:turkish_casing_in_index.index
query_analyzer: conformance.reference.chains.broken:turkish_casing_in_index.query
parity: index-expands
reason: only the index holds compound parts, hosts of clitics and single characters
