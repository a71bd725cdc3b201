# Broken on purpose: soft hyphens and joiners stay in the text, where they part words.
generate: ../chain_files:generate
index_analyzer: fault_chains:invisible_kept.index
query_analyzer: fault_chains:invisible_kept.query
parity: index-expands
reason: only the index holds compound parts, words without their clitics and unigrams
