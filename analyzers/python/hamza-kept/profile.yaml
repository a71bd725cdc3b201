# Broken on purpose: the variants of alef, yeh, kaf and heh are not folded.
generate: ../chain_files:generate
index_analyzer: fault_chains:hamza_kept.index
query_analyzer: fault_chains:hamza_kept.query
parity: index-expands
reason: only the index holds compound parts, words without their clitics and unigrams
