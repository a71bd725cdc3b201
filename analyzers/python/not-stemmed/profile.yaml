# Broken on purpose: words are not stemmed.
generate: ../chain_files:generate
index_analyzer: fault_chains:not_stemmed.index
query_analyzer: fault_chains:not_stemmed.query
parity: index-expands
reason: only the index holds compound parts, words without their clitics and unigrams
