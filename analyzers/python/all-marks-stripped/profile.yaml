# Broken on purpose: every combining mark is stripped, kana voicing and Indic vowels too.
generate: ../chain_files:generate
index_analyzer: fault_chains:all_marks_stripped.index
query_analyzer: fault_chains:all_marks_stripped.query
parity: index-expands
reason: only the index holds compound parts, words without their clitics and unigrams
