# Each language in a collection of its own, with MongoDB's stemmer if it has one, and functions that prepare the text.
# Index the output of prepare_document in fields of its own, and search for that of prepare_query.
generate: conformance.engines.mongodb.profile:generate
