# Broken on purpose: a combining mark ends a word.
index_analyzer: conformance.reference.chains.broken:split_at_marks.index
query_analyzer: conformance.reference.chains.broken:split_at_marks.query
parity: index-expands
reason: only the index holds compound parts, hosts of clitics and single characters
