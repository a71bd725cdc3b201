# Broken on purpose: soft hyphens and joiners stay in the text, where they part words.
index_analyzer: conformance.reference.chains.broken:invisible_kept.index
query_analyzer: conformance.reference.chains.broken:invisible_kept.query
parity: index-expands
reason: only the index holds compound parts, hosts of clitics and single characters
