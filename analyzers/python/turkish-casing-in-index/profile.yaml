# Broken on purpose: documents lowercase I to ı, and queries to i.
generate: ../chain_files:generate
index_analyzer: fault_chains:turkish_casing_in_index.index
query_analyzer: fault_chains:turkish_casing_in_index.query
parity: index-expands
reason: only the index holds compound parts, words without their clitics and unigrams
