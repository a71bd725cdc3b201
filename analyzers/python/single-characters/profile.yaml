# Broken on purpose: runs are cut into single characters, which match in any order.
generate: ../chain_files:generate
index_analyzer: fault_chains:single_characters.index
query_analyzer: fault_chains:single_characters.query
parity: index-expands
reason: only the index holds compound parts, words without their clitics and unigrams
