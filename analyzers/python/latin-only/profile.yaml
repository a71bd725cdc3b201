# Broken on purpose: the tokenizer keeps only Latin letters and digits.
index_analyzer: conformance.reference.chains.broken:latin_only.index
query_analyzer: conformance.reference.chains.broken:latin_only.query
parity: index-expands
reason: only the index holds compound parts, hosts of clitics and single characters
