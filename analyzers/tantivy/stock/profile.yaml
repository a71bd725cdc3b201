# The best of Tantivy's own tokenizers and filters for each language.
tokenizer: default
languages:
  ar: {analyzer: "stock_analyzers:arabic"}
  da: {analyzer: "stock_analyzers:danish"}
  de: {analyzer: "stock_analyzers:german"}
  el: {analyzer: "stock_analyzers:greek"}
  en: {analyzer: "stock_analyzers:english"}
  es: {analyzer: "stock_analyzers:spanish"}
  fi: {analyzer: "stock_analyzers:finnish"}
  fr: {analyzer: "stock_analyzers:french"}
  hu: {analyzer: "stock_analyzers:hungarian"}
  it: {analyzer: "stock_analyzers:italian"}
  nb: {analyzer: "stock_analyzers:norwegian"}
  nl: {analyzer: "stock_analyzers:dutch"}
  no: {analyzer: "stock_analyzers:norwegian"}
  pt: {analyzer: "stock_analyzers:portuguese"}
  ro: {analyzer: "stock_analyzers:romanian"}
  ru: {analyzer: "stock_analyzers:russian"}
  sv: {analyzer: "stock_analyzers:swedish"}
  ta: {analyzer: "stock_analyzers:tamil"}
  tr: {analyzer: "stock_analyzers:turkish"}
  ja: {analyzer: "stock_analyzers:ngrams", parity: index-expands, reason: only documents have pairs that span a space}
  ko: {analyzer: "stock_analyzers:ngrams", parity: index-expands, reason: only documents have pairs that span a space}
  th: {analyzer: "stock_analyzers:ngrams", parity: index-expands, reason: only documents have pairs that span a space}
  zh: {analyzer: "stock_analyzers:ngrams", parity: index-expands, reason: only documents have pairs that span a space}
