# Broken on purpose: every combining mark is stripped, kana voicing and Indic vowels too.
index_analyzer: conformance.reference.chains.broken:all_marks_stripped.index
query_analyzer: conformance.reference.chains.broken:all_marks_stripped.query
parity: index-expands
reason: only the index holds compound parts, hosts of clitics and single characters
