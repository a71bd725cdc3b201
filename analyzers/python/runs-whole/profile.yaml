# Broken on purpose: a run of Chinese, Japanese, Korean or Thai is one term.
index_analyzer: conformance.reference.chains.broken:runs_whole.index
query_analyzer: conformance.reference.chains.broken:runs_whole.query
parity: index-expands
reason: only the index holds compound parts, hosts of clitics and single characters
