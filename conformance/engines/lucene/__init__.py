"""The one model of a Lucene analysis chain. OpenSearch, Elasticsearch and Solr only parse and print it.

`kinds` is the table of what each kind of step does, and `chain` has the steps and chains. `rules` says what a chain
promises, `edits` and `field_fixes` turn one chain into another, and `profile` builds the recommended ones.
"""
