# Broken on purpose: a run of Chinese, Japanese, Korean or Thai is one term.
generate: ../chain_files:generate
index_analyzer: fault_chains:runs_whole.index
query_analyzer: fault_chains:runs_whole.query
parity: index-expands
reason: only the index holds compound parts, words without their clitics and unigrams
