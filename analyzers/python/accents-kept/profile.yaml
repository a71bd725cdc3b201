# Broken on purpose: accents are not folded.
index_analyzer: conformance.reference.chains.broken:accents_kept.index
query_analyzer: conformance.reference.chains.broken:accents_kept.query
parity: index-expands
reason: only the index holds compound parts, hosts of clitics and single characters
