# Broken on purpose: compounds are not split.
index_analyzer: conformance.reference.chains.broken:compounds_whole.index
query_analyzer: conformance.reference.chains.broken:compounds_whole.query
parity: index-expands
reason: only the index holds compound parts, hosts of clitics and single characters
