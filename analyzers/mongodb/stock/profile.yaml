# Each language in a collection of its own, whose text index has the best `default_language` for it.
languages:
  all: {default_language: none}
  da: {default_language: danish}
  de: {default_language: german}
  en: {default_language: english}
  es: {default_language: spanish}
  fi: {default_language: finnish}
  fr: {default_language: french}
  hu: {default_language: hungarian}
  it: {default_language: italian}
  nb: {default_language: norwegian}
  nl: {default_language: dutch}
  nn: {default_language: norwegian}
  'no': {default_language: norwegian}
  pt: {default_language: portuguese}
  ro: {default_language: romanian}
  ru: {default_language: russian}
  sv: {default_language: swedish}
  tr: {default_language: turkish}
