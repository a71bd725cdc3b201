# Broken on purpose: the tokenizer keeps no digits.
generate: ../chain_files:generate
index_analyzer: fault_chains:digits_dropped.index
query_analyzer: fault_chains:digits_dropped.query
parity: index-expands
reason: only the index holds compound parts, words without their clitics and unigrams
