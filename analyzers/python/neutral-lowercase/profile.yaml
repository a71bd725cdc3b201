# Broken on purpose: I lowercases to i, so it never meets ı.
index_analyzer: conformance.reference.chains.broken:neutral_lowercase.index
query_analyzer: conformance.reference.chains.broken:neutral_lowercase.query
parity: index-expands
reason: only the index holds compound parts, hosts of clitics and single characters
