# One index with a field for each language, and folded, n-gram and exact fields. It needs no plugin and no file on
# the server. The steps are in conformance/engines/lucene/filter_groups.py.
# To see the definition: conformance profile opensearch recommended --lang tr,de --out DIR
generate: conformance.engines.opensearch.profile:recommended
