# Broken on purpose: letters that stripping accents leaves alone, such as ł, ø and ß, are not folded.
generate: ../chain_files:generate
index_analyzer: fault_chains:stroked_letters_kept.index
query_analyzer: fault_chains:stroked_letters_kept.query
parity: index-expands
reason: only the index holds compound parts, words without their clitics and unigrams
