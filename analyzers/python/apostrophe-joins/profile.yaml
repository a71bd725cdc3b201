# Broken on purpose: an apostrophe is a letter, so suffixes and elided articles stay on.
generate: ../chain_files:generate
index_analyzer: fault_chains:apostrophe_joins.index
query_analyzer: fault_chains:apostrophe_joins.query
parity: index-expands
reason: only the index holds compound parts, words without their clitics and unigrams
