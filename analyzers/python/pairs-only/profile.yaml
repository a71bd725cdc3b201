# Broken on purpose: runs give only bigrams, so a word of one character is lost.
generate: ../chain_files:generate
index_analyzer: fault_chains:pairs_only.index
query_analyzer: fault_chains:pairs_only.query
parity: index-expands
reason: only the index holds compound parts, words without their clitics and unigrams
