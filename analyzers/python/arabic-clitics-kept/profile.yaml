# Broken on purpose: Arabic articles, conjunctions and prepositions stay on their word.
generate: ../chain_files:generate
index_analyzer: fault_chains:arabic_clitics_kept.index
query_analyzer: fault_chains:arabic_clitics_kept.query
parity: index-expands
reason: only the index holds compound parts, words without their clitics and unigrams
