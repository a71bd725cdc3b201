# Broken on purpose: only documents are lowercased.
generate: ../chain_files:generate
index_analyzer: fault_chains:query_not_lowercased.index
query_analyzer: fault_chains:query_not_lowercased.query
parity: index-expands
reason: only the index holds compound parts, words without their clitics and unigrams
