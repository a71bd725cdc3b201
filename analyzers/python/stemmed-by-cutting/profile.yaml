# Broken on purpose: a word's first five letters stand for its stem.
index_analyzer: conformance.reference.chains.broken:stemmed_by_cutting.index
query_analyzer: conformance.reference.chains.broken:stemmed_by_cutting.query
parity: index-expands
reason: only the index holds compound parts, hosts of clitics and single characters
