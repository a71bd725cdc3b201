# The analysis plugins' own chains with ICU's normal form, each on a field of its own. Every language needs
# analysis-icu, whose tokenizer has dictionaries for Burmese, Khmer, Lao and Thai.
# It has run on a stand-in for the plugins over Lucene's modules, and not on the plugins themselves.
definition: index.json
field: text_icu
languages:
  ja: {field: text_ja} # analysis-kuromoji
  ko: {field: text_ko} # analysis-nori
  pl: {field: text_pl} # analysis-stempel
  zh: {field: text_zh} # analysis-smartcn
