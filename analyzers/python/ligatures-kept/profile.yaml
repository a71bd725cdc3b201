# Broken on purpose: ligatures and presentation forms are not spelt out.
generate: ../chain_files:generate
index_analyzer: fault_chains:ligatures_kept.index
query_analyzer: fault_chains:ligatures_kept.query
parity: index-expands
reason: only the index holds compound parts, words without their clitics and unigrams
