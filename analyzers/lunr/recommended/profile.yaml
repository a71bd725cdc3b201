# A stem, a folded term and an exact one for each word, in one file made from conformance/engines/javascript/templates/.
# To get the file: conformance profile lunr recommended --out DIR
generate: conformance.engines.javascript.profile:lunr
module: multilingual.mjs
parity: index-expands
reason: only documents get base forms, compound parts and single letters
