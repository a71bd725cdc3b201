# Broken on purpose: runs are cut into single characters, which match in any order.
index_analyzer: conformance.reference.chains.broken:single_characters.index
query_analyzer: conformance.reference.chains.broken:single_characters.query
parity: index-expands
reason: only the index holds compound parts, hosts of clitics and single characters
