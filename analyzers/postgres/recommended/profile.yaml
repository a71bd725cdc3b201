# Exact and folded lexemes for every language, from plain SQL functions: no extension, superuser or file on the server.
# search.sql is the templates in steps/ with the word lists for compounds. $2 and $4 are the language's tag, such as 'de'.
generate: conformance.engines.postgres.profile:generate
setup: search.sql
index_sql: search_vector($1, $2)
query_sql: search_query($1, $2)
phrase_sql: search_query($1, $2, 'phrase')
prefix_sql: search_query($1, $2, 'prefix')
rank_sql: ts_rank($1, search_query($3, $4, 'rank'))
parity: index-expands
reason: the index also holds exact spellings, single characters, compound parts and words without their clitics
