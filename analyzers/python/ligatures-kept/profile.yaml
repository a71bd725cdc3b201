# Broken on purpose: ligatures and presentation forms are not spelt out.
index_analyzer: conformance.reference.chains.broken:ligatures_kept.index
query_analyzer: conformance.reference.chains.broken:ligatures_kept.query
parity: index-expands
reason: only the index holds compound parts, hosts of clitics and single characters
