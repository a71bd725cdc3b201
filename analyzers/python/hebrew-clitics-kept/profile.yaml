# Broken on purpose: Hebrew prefixes stay on their word.
index_analyzer: conformance.reference.chains.broken:hebrew_clitics_kept.index
query_analyzer: conformance.reference.chains.broken:hebrew_clitics_kept.query
parity: index-expands
reason: only the index holds compound parts, hosts of clitics and single characters
