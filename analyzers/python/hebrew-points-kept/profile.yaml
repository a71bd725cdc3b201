# Broken on purpose: Hebrew points stay in their word.
index_analyzer: conformance.reference.chains.broken:hebrew_points_kept.index
query_analyzer: conformance.reference.chains.broken:hebrew_points_kept.query
parity: index-expands
reason: only the index holds compound parts, hosts of clitics and single characters
