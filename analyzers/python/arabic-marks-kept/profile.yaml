# Broken on purpose: Arabic vowel marks stay in their word.
index_analyzer: conformance.reference.chains.broken:arabic_marks_kept.index
query_analyzer: conformance.reference.chains.broken:arabic_marks_kept.query
parity: index-expands
reason: only the index holds compound parts, hosts of clitics and single characters
