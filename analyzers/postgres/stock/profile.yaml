# Each language's built-in text search configuration, among those that PostgreSQL 15 has.
# In your own SQL: to_tsvector('german', body) @@ plainto_tsquery('german', $1)
languages:
  all: {config: simple}
  ar: {config: arabic}
  bs: {config: serbian}
  ca: {config: catalan}
  da: {config: danish}
  de: {config: german}
  el: {config: greek}
  en: {config: english}
  es: {config: spanish}
  eu: {config: basque}
  fi: {config: finnish}
  fr: {config: french}
  ga: {config: irish}
  hi: {config: hindi}
  hr: {config: serbian}
  hu: {config: hungarian}
  hy: {config: armenian}
  id: {config: indonesian}
  it: {config: italian}
  lt: {config: lithuanian}
  nb: {config: norwegian}
  ne: {config: nepali}
  nl: {config: dutch}
  nn: {config: norwegian}
  'no': {config: norwegian}
  pt: {config: portuguese}
  ro: {config: romanian}
  ru: {config: russian}
  sr: {config: serbian}
  sv: {config: swedish}
  ta: {config: tamil}
  tr: {config: turkish}
  yi: {config: yiddish}
