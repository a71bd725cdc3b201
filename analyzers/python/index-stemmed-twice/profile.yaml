# Broken on purpose: documents are stemmed twice, and queries once.
index_analyzer: conformance.reference.chains.broken:index_stemmed_twice.index
query_analyzer: conformance.reference.chains.broken:index_stemmed_twice.query
parity: index-expands
reason: only the index holds compound parts, hosts of clitics and single characters
