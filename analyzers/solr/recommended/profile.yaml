# One schema with a field for each language, and folded, n-gram and exact fields. It needs no module, and no file
# outside its config set. The steps are in conformance/engines/lucene/filter_groups.py.
# To see the files: conformance profile solr recommended --lang tr,de --out DIR
generate: conformance.engines.solr.profile:recommended
