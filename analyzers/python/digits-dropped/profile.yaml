# Broken on purpose: the tokenizer keeps no digits.
index_analyzer: conformance.reference.chains.broken:digits_dropped.index
query_analyzer: conformance.reference.chains.broken:digits_dropped.query
parity: index-expands
reason: only the index holds compound parts, hosts of clitics and single characters
