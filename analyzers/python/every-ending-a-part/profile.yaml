# Broken on purpose: any ending of four letters or more counts as a part of a compound.
index_analyzer: conformance.reference.chains.broken:every_ending_a_part.index
query_analyzer: conformance.reference.chains.broken:every_ending_a_part.query
parity: index-expands
reason: only the index holds compound parts, hosts of clitics and single characters
