# Broken on purpose: an apostrophe is a letter, so suffixes and elided articles stay on.
index_analyzer: conformance.reference.chains.broken:apostrophe_joins.index
query_analyzer: conformance.reference.chains.broken:apostrophe_joins.query
parity: index-expands
reason: only the index holds compound parts, hosts of clitics and single characters
