# Broken on purpose: compounds are not split.
generate: ../chain_files:generate
index_analyzer: fault_chains:compounds_whole.index
query_analyzer: fault_chains:compounds_whole.query
parity: index-expands
reason: only the index holds compound parts, words without their clitics and unigrams
