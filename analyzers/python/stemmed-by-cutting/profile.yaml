# Broken on purpose: a word's first five letters stand for its stem.
generate: ../chain_files:generate
index_analyzer: fault_chains:stemmed_by_cutting.index
query_analyzer: fault_chains:stemmed_by_cutting.query
parity: index-expands
reason: only the index holds compound parts, words without their clitics and unigrams
