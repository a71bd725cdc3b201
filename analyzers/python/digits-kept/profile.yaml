# Broken on purpose: the digits of other scripts never meet 0 to 9.
generate: ../chain_files:generate
index_analyzer: fault_chains:digits_kept.index
query_analyzer: fault_chains:digits_kept.query
parity: index-expands
reason: only the index holds compound parts, words without their clitics and unigrams
