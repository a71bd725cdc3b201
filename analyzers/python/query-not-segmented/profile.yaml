# Broken on purpose: only documents have their unspaced runs cut up.
generate: ../chain_files:generate
index_analyzer: fault_chains:query_not_segmented.index
query_analyzer: fault_chains:query_not_segmented.query
parity: index-expands
reason: only the index holds compound parts, words without their clitics and unigrams
