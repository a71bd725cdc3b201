# Broken on purpose: text is not brought to NFC.
generate: ../chain_files:generate
index_analyzer: fault_chains:not_composed.index
query_analyzer: fault_chains:not_composed.query
parity: index-expands
reason: only the index holds compound parts, words without their clitics and unigrams
