# Broken on purpose: only documents are stemmed.
generate: ../chain_files:generate
index_analyzer: fault_chains:query_not_stemmed.index
query_analyzer: fault_chains:query_not_stemmed.query
parity: index-expands
reason: only the index holds compound parts, words without their clitics and unigrams
