# Broken on purpose: runs give only pairs, so a word of one character is lost.
index_analyzer: conformance.reference.chains.broken:pairs_only.index
query_analyzer: conformance.reference.chains.broken:pairs_only.query
parity: index-expands
reason: only the index holds compound parts, hosts of clitics and single characters
