# Broken on purpose: only queries are brought to NFC.
generate: ../chain_files:generate
index_analyzer: fault_chains:index_not_composed.index
query_analyzer: fault_chains:index_not_composed.query
parity: index-expands
reason: only the index holds compound parts, words without their clitics and unigrams
