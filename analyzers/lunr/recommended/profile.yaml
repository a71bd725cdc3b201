# An exact and a folded term for each word, in one file of plain JavaScript made from conformance/setups/javascript/.
# To get the file: conformance profile lunr recommended --out DIR
generate: conformance.setups.javascript:lunr
module: multilingual.mjs
parity: index-expands
reason: only documents get base forms, compound parts and single letters
