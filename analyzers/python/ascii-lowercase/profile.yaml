# Broken on purpose: only A to Z are lowercased.
index_analyzer: conformance.reference.chains.broken:ascii_lowercase.index
query_analyzer: conformance.reference.chains.broken:ascii_lowercase.query
parity: index-expands
reason: only the index holds compound parts, hosts of clitics and single characters
