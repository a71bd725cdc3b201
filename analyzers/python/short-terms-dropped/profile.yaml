# Broken on purpose: words of one or two letters are dropped.
generate: ../chain_files:generate
index_analyzer: fault_chains:short_terms_dropped.index
query_analyzer: fault_chains:short_terms_dropped.query
parity: index-expands
reason: only the index holds compound parts, words without their clitics and unigrams
