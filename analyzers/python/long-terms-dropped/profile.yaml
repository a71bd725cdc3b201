# Broken on purpose: terms of 40 bytes or more are dropped.
generate: ../chain_files:generate
index_analyzer: fault_chains:long_terms_dropped.index
query_analyzer: fault_chains:long_terms_dropped.query
parity: index-expands
reason: only the index holds compound parts, words without their clitics and unigrams
