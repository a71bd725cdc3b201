# Needs JDK 17 or newer. Fetch the jars first: mvn dependency:copy-dependencies -DoutputDirectory=lib
targets:
  lucene-standard:
    backend: command
    command: [java, -XX:TieredStopAtLevel=1, -cp, "${LUCENE_JARS:-lib}/*", LuceneAdapter.java, standard]
    languages: all
  # ICU's normaliser, tokenizer and folding.
  lucene-icu:
    backend: command
    command: [java, -XX:TieredStopAtLevel=1, -cp, "${LUCENE_JARS:-lib}/*", LuceneAdapter.java, icu]
    languages: all
  # Lucene's own analyzer for each language that has one. They share a process, so routing cases run.
  lucene-languages:
    backend: command
    command: [java, -XX:TieredStopAtLevel=1, -cp, "${LUCENE_JARS:-lib}/*", LuceneAdapter.java, standard]
    languages:
      all:
      ar: {options: {analyzer: org.apache.lucene.analysis.ar.ArabicAnalyzer}}
      bg: {options: {analyzer: org.apache.lucene.analysis.bg.BulgarianAnalyzer}}
      bn: {options: {analyzer: org.apache.lucene.analysis.bn.BengaliAnalyzer}}
      ca: {options: {analyzer: org.apache.lucene.analysis.ca.CatalanAnalyzer}}
      cs: {options: {analyzer: org.apache.lucene.analysis.cz.CzechAnalyzer}}
      da: {options: {analyzer: org.apache.lucene.analysis.da.DanishAnalyzer}}
      de: {options: {analyzer: org.apache.lucene.analysis.de.GermanAnalyzer}}
      el: {options: {analyzer: org.apache.lucene.analysis.el.GreekAnalyzer}}
      en: {options: {analyzer: org.apache.lucene.analysis.en.EnglishAnalyzer}}
      es: {options: {analyzer: org.apache.lucene.analysis.es.SpanishAnalyzer}}
      fa: {options: {analyzer: org.apache.lucene.analysis.fa.PersianAnalyzer}}
      fi: {options: {analyzer: org.apache.lucene.analysis.fi.FinnishAnalyzer}}
      fr: {options: {analyzer: org.apache.lucene.analysis.fr.FrenchAnalyzer}}
      hi: {options: {analyzer: org.apache.lucene.analysis.hi.HindiAnalyzer}}
      hu: {options: {analyzer: org.apache.lucene.analysis.hu.HungarianAnalyzer}}
      it: {options: {analyzer: org.apache.lucene.analysis.it.ItalianAnalyzer}}
      ja: {options: {analyzer: org.apache.lucene.analysis.cjk.CJKAnalyzer}}
      ko: {options: {analyzer: org.apache.lucene.analysis.cjk.CJKAnalyzer}}
      nb: {options: {analyzer: org.apache.lucene.analysis.no.NorwegianAnalyzer}}
      nl: {options: {analyzer: org.apache.lucene.analysis.nl.DutchAnalyzer}}
      pt: {options: {analyzer: org.apache.lucene.analysis.pt.PortugueseAnalyzer}}
      ro: {options: {analyzer: org.apache.lucene.analysis.ro.RomanianAnalyzer}}
      ru: {options: {analyzer: org.apache.lucene.analysis.ru.RussianAnalyzer}}
      sr: {options: {analyzer: org.apache.lucene.analysis.sr.SerbianAnalyzer}}
      sv: {options: {analyzer: org.apache.lucene.analysis.sv.SwedishAnalyzer}}
      ta: {options: {analyzer: org.apache.lucene.analysis.ta.TamilAnalyzer}}
      th: {options: {analyzer: org.apache.lucene.analysis.th.ThaiAnalyzer}}
      tr: {options: {analyzer: org.apache.lucene.analysis.tr.TurkishAnalyzer}}
      zh: {options: {analyzer: org.apache.lucene.analysis.cjk.CJKAnalyzer}}
