# The folded field of the reference analyzers. A language that is not listed gets the rules of each word's script.
index_analyzer: recommended_analyzers:und.index
query_analyzer: recommended_analyzers:und.query
parity: index-expands
reason: only the index holds compound parts, words without clitics and n-grams
languages:
  ar: {index_analyzer: "recommended_analyzers:ar.index", query_analyzer: "recommended_analyzers:ar.query"}
  az: {index_analyzer: "recommended_analyzers:az.index", query_analyzer: "recommended_analyzers:az.query"}
  bg: {index_analyzer: "recommended_analyzers:bg.index", query_analyzer: "recommended_analyzers:bg.query"}
  bn: {index_analyzer: "recommended_analyzers:bn.index", query_analyzer: "recommended_analyzers:bn.query"}
  bs: {index_analyzer: "recommended_analyzers:bs.index", query_analyzer: "recommended_analyzers:bs.query"}
  ca: {index_analyzer: "recommended_analyzers:ca.index", query_analyzer: "recommended_analyzers:ca.query"}
  crh: {index_analyzer: "recommended_analyzers:crh.index", query_analyzer: "recommended_analyzers:crh.query"}
  cs: {index_analyzer: "recommended_analyzers:cs.index", query_analyzer: "recommended_analyzers:cs.query"}
  da: {index_analyzer: "recommended_analyzers:da.index", query_analyzer: "recommended_analyzers:da.query"}
  de: {index_analyzer: "recommended_analyzers:de.index", query_analyzer: "recommended_analyzers:de.query"}
  el: {index_analyzer: "recommended_analyzers:el.index", query_analyzer: "recommended_analyzers:el.query"}
  en: {index_analyzer: "recommended_analyzers:en.index", query_analyzer: "recommended_analyzers:en.query"}
  eo: {index_analyzer: "recommended_analyzers:eo.index", query_analyzer: "recommended_analyzers:eo.query"}
  es: {index_analyzer: "recommended_analyzers:es.index", query_analyzer: "recommended_analyzers:es.query"}
  et: {index_analyzer: "recommended_analyzers:et.index", query_analyzer: "recommended_analyzers:et.query"}
  eu: {index_analyzer: "recommended_analyzers:eu.index", query_analyzer: "recommended_analyzers:eu.query"}
  fa: {index_analyzer: "recommended_analyzers:fa.index", query_analyzer: "recommended_analyzers:fa.query"}
  fi: {index_analyzer: "recommended_analyzers:fi.index", query_analyzer: "recommended_analyzers:fi.query"}
  fr: {index_analyzer: "recommended_analyzers:fr.index", query_analyzer: "recommended_analyzers:fr.query"}
  ga: {index_analyzer: "recommended_analyzers:ga.index", query_analyzer: "recommended_analyzers:ga.query"}
  gag: {index_analyzer: "recommended_analyzers:gag.index", query_analyzer: "recommended_analyzers:gag.query"}
  he: {index_analyzer: "recommended_analyzers:he.index", query_analyzer: "recommended_analyzers:he.query"}
  hi: {index_analyzer: "recommended_analyzers:hi.index", query_analyzer: "recommended_analyzers:hi.query"}
  hr: {index_analyzer: "recommended_analyzers:hr.index", query_analyzer: "recommended_analyzers:hr.query"}
  hu: {index_analyzer: "recommended_analyzers:hu.index", query_analyzer: "recommended_analyzers:hu.query"}
  hy: {index_analyzer: "recommended_analyzers:hy.index", query_analyzer: "recommended_analyzers:hy.query"}
  id: {index_analyzer: "recommended_analyzers:id.index", query_analyzer: "recommended_analyzers:id.query"}
  is: {index_analyzer: "recommended_analyzers:is.index", query_analyzer: "recommended_analyzers:is.query"}
  it: {index_analyzer: "recommended_analyzers:it.index", query_analyzer: "recommended_analyzers:it.query"}
  ja: {index_analyzer: "recommended_analyzers:ja.index", query_analyzer: "recommended_analyzers:ja.query"}
  ka: {index_analyzer: "recommended_analyzers:ka.index", query_analyzer: "recommended_analyzers:ka.query"}
  ko: {index_analyzer: "recommended_analyzers:ko.index", query_analyzer: "recommended_analyzers:ko.query"}
  lt: {index_analyzer: "recommended_analyzers:lt.index", query_analyzer: "recommended_analyzers:lt.query"}
  lv: {index_analyzer: "recommended_analyzers:lv.index", query_analyzer: "recommended_analyzers:lv.query"}
  mk: {index_analyzer: "recommended_analyzers:mk.index", query_analyzer: "recommended_analyzers:mk.query"}
  nb: {index_analyzer: "recommended_analyzers:nb.index", query_analyzer: "recommended_analyzers:nb.query"}
  ne: {index_analyzer: "recommended_analyzers:ne.index", query_analyzer: "recommended_analyzers:ne.query"}
  nl: {index_analyzer: "recommended_analyzers:nl.index", query_analyzer: "recommended_analyzers:nl.query"}
  nn: {index_analyzer: "recommended_analyzers:nn.index", query_analyzer: "recommended_analyzers:nn.query"}
  no: {index_analyzer: "recommended_analyzers:no.index", query_analyzer: "recommended_analyzers:no.query"}
  pl: {index_analyzer: "recommended_analyzers:pl.index", query_analyzer: "recommended_analyzers:pl.query"}
  pt: {index_analyzer: "recommended_analyzers:pt.index", query_analyzer: "recommended_analyzers:pt.query"}
  ro: {index_analyzer: "recommended_analyzers:ro.index", query_analyzer: "recommended_analyzers:ro.query"}
  ru: {index_analyzer: "recommended_analyzers:ru.index", query_analyzer: "recommended_analyzers:ru.query"}
  sk: {index_analyzer: "recommended_analyzers:sk.index", query_analyzer: "recommended_analyzers:sk.query"}
  sl: {index_analyzer: "recommended_analyzers:sl.index", query_analyzer: "recommended_analyzers:sl.query"}
  sq: {index_analyzer: "recommended_analyzers:sq.index", query_analyzer: "recommended_analyzers:sq.query"}
  sr: {index_analyzer: "recommended_analyzers:sr.index", query_analyzer: "recommended_analyzers:sr.query"}
  st: {index_analyzer: "recommended_analyzers:st.index", query_analyzer: "recommended_analyzers:st.query"}
  sv: {index_analyzer: "recommended_analyzers:sv.index", query_analyzer: "recommended_analyzers:sv.query"}
  ta: {index_analyzer: "recommended_analyzers:ta.index", query_analyzer: "recommended_analyzers:ta.query"}
  tr: {index_analyzer: "recommended_analyzers:tr.index", query_analyzer: "recommended_analyzers:tr.query"}
  uk: {index_analyzer: "recommended_analyzers:uk.index", query_analyzer: "recommended_analyzers:uk.query"}
  ur: {index_analyzer: "recommended_analyzers:ur.index", query_analyzer: "recommended_analyzers:ur.query"}
  vi: {index_analyzer: "recommended_analyzers:vi.index", query_analyzer: "recommended_analyzers:vi.query"}
