# Broken on purpose: a combining mark ends a word.
generate: ../chain_files:generate
index_analyzer: fault_chains:split_at_marks.index
query_analyzer: fault_chains:split_at_marks.query
parity: index-expands
reason: only the index holds compound parts, words without their clitics and unigrams
