# Broken on purpose: Arabic vowel marks stay in their word.
generate: ../chain_files:generate
index_analyzer: fault_chains:arabic_marks_kept.index
query_analyzer: fault_chains:arabic_marks_kept.query
parity: index-expands
reason: only the index holds compound parts, words without their clitics and unigrams
