# Broken on purpose: full-width and half-width forms stay as they are.
generate: ../chain_files:generate
index_analyzer: fault_chains:width_kept.index
query_analyzer: fault_chains:width_kept.query
parity: index-expands
reason: only the index holds compound parts, words without their clitics and unigrams
