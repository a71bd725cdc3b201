# Broken on purpose: accents are not folded.
generate: ../chain_files:generate
index_analyzer: fault_chains:accents_kept.index
query_analyzer: fault_chains:accents_kept.query
parity: index-expands
reason: only the index holds compound parts, words without their clitics and unigrams
