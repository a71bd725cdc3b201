# Broken on purpose: documents are stemmed twice, and queries once.
generate: ../chain_files:generate
index_analyzer: fault_chains:index_stemmed_twice.index
query_analyzer: fault_chains:index_stemmed_twice.query
parity: index-expands
reason: only the index holds compound parts, words without their clitics and unigrams
