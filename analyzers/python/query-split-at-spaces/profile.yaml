# Broken on purpose: queries are cut at spaces, and documents at punctuation too.
generate: ../chain_files:generate
index_analyzer: fault_chains:query_split_at_spaces.index
query_analyzer: fault_chains:query_split_at_spaces.query
parity: index-expands
reason: only the index holds compound parts, words without their clitics and unigrams
