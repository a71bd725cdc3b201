# Every word required, no stop words, and a generated prepare_text.py in front of the index and the query.
# To see the files: conformance profile mysql recommended --out DIR
generate: conformance.engines.mysql.profile:generate
