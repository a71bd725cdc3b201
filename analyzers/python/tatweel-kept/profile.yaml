# Broken on purpose: the Arabic tatweel stays in its word.
index_analyzer: conformance.reference.chains.broken:tatweel_kept.index
query_analyzer: conformance.reference.chains.broken:tatweel_kept.query
parity: index-expands
reason: only the index holds compound parts, hosts of clitics and single characters
