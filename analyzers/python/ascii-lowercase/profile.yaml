# Broken on purpose: only A to Z are lowercased.
generate: ../chain_files:generate
index_analyzer: fault_chains:ascii_lowercase.index
query_analyzer: fault_chains:ascii_lowercase.query
parity: index-expands
reason: only the index holds compound parts, words without their clitics and unigrams
