# Lucene's language modules with ICU's normal form, each on a field of its own. It needs Solr's module
# analysis-extras. ICU's tokenizer has dictionaries for Burmese, Khmer, Lao and Thai.
schema: schema.xml
field: text_icu
languages:
  ja: {field: text_ja}
  ko: {field: text_ko}
  pl: {field: text_pl}
  zh: {field: text_zh}
