# The built-in analyzer of each language that has one, each on a field of its own.
schema: schema.xml
field: text_general
languages:
  ar: {field: text_ar}
  bg: {field: text_bg}
  bn: {field: text_bn}
  ca: {field: text_ca}
  cs: {field: text_cs}
  da: {field: text_da}
  de: {field: text_de}
  el: {field: text_el}
  en: {field: text_en}
  es: {field: text_es}
  et: {field: text_et}
  eu: {field: text_eu}
  fa: {field: text_fa}
  fi: {field: text_fi}
  fr: {field: text_fr}
  ga: {field: text_ga}
  gl: {field: text_gl}
  hi: {field: text_hi}
  hu: {field: text_hu}
  hy: {field: text_hy}
  id: {field: text_id}
  it: {field: text_it}
  ja: {field: text_ja}
  ko: {field: text_ko}
  lt: {field: text_lt}
  lv: {field: text_lv}
  nb: {field: text_nb}
  nl: {field: text_nl}
  no: {field: text_nb}
  pt: {field: text_pt}
  ro: {field: text_ro}
  ru: {field: text_ru}
  sr: {field: text_sr}
  sv: {field: text_sv}
  ta: {field: text_ta}
  th: {field: text_th}
  tr: {field: text_tr}
  zh: {field: text_zh}
