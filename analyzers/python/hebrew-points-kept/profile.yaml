# Broken on purpose: Hebrew points stay in their word.
generate: ../chain_files:generate
index_analyzer: fault_chains:hebrew_points_kept.index
query_analyzer: fault_chains:hebrew_points_kept.query
parity: index-expands
reason: only the index holds compound parts, words without their clitics and unigrams
