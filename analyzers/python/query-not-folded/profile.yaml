# Broken on purpose: only documents lose their accents.
generate: ../chain_files:generate
index_analyzer: fault_chains:query_not_folded.index
query_analyzer: fault_chains:query_not_folded.query
parity: index-expands
reason: only the index holds compound parts, words without their clitics and unigrams
