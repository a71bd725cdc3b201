# The chain that each broken profile changes in one step.
generate: ../chain_files:generate
index_analyzer: fault_chains:unbroken.index
query_analyzer: fault_chains:unbroken.query
parity: index-expands
reason: only the index holds compound parts, words without their clitics and unigrams
