# Broken on purpose: the tokenizer keeps only Latin letters and digits.
generate: ../chain_files:generate
index_analyzer: fault_chains:latin_only.index
query_analyzer: fault_chains:latin_only.query
parity: index-expands
reason: only the index holds compound parts, words without their clitics and unigrams
