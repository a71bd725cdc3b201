# The chain that each broken profile changes in one step.
index_analyzer: conformance.reference.chains.sound:unbroken.index
query_analyzer: conformance.reference.chains.sound:unbroken.query
parity: index-expands
reason: only the index holds compound parts, hosts of clitics and single characters
