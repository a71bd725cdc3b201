# Broken on purpose: the Arabic tatweel stays in its word.
generate: ../chain_files:generate
index_analyzer: fault_chains:tatweel_kept.index
query_analyzer: fault_chains:tatweel_kept.query
parity: index-expands
reason: only the index holds compound parts, words without their clitics and unigrams
