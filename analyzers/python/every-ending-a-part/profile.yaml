# Broken on purpose: any ending of four letters or more counts as a part of a compound.
generate: ../chain_files:generate
index_analyzer: fault_chains:every_ending_a_part.index
query_analyzer: fault_chains:every_ending_a_part.query
parity: index-expands
reason: only the index holds compound parts, words without their clitics and unigrams
