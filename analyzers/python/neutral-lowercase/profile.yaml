# Broken on purpose: I lowercases to i, so it never meets ı.
generate: ../chain_files:generate
index_analyzer: fault_chains:neutral_lowercase.index
query_analyzer: fault_chains:neutral_lowercase.query
parity: index-expands
reason: only the index holds compound parts, words without their clitics and unigrams
