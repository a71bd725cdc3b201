<?xml version="1.0" encoding="UTF-8"?>
<!-- The analyzer that Solr has built in for each language. None needs a module or a file. -->
<schema name="stock" version="1.7">
  <uniqueKey>id</uniqueKey>
  <field name="id" type="string" required="true"/>
  <field name="_version_" type="long" indexed="false" stored="false"/>
  <field name="text_ar" type="text_ar"/>
  <field name="text_bg" type="text_bg"/>
  <field name="text_bn" type="text_bn"/>
  <field name="text_ca" type="text_ca"/>
  <field name="text_cs" type="text_cs"/>
  <field name="text_da" type="text_da"/>
  <field name="text_de" type="text_de"/>
  <field name="text_el" type="text_el"/>
  <field name="text_en" type="text_en"/>
  <field name="text_es" type="text_es"/>
  <field name="text_et" type="text_et"/>
  <field name="text_eu" type="text_eu"/>
  <field name="text_fa" type="text_fa"/>
  <field name="text_fi" type="text_fi"/>
  <field name="text_fr" type="text_fr"/>
  <field name="text_ga" type="text_ga"/>
  <field name="text_gl" type="text_gl"/>
  <field name="text_hi" type="text_hi"/>
  <field name="text_hu" type="text_hu"/>
  <field name="text_hy" type="text_hy"/>
  <field name="text_id" type="text_id"/>
  <field name="text_it" type="text_it"/>
  <field name="text_ja" type="text_ja"/>
  <field name="text_ko" type="text_ko"/>
  <field name="text_lt" type="text_lt"/>
  <field name="text_lv" type="text_lv"/>
  <field name="text_nb" type="text_nb"/>
  <field name="text_nl" type="text_nl"/>
  <field name="text_pt" type="text_pt"/>
  <field name="text_ro" type="text_ro"/>
  <field name="text_ru" type="text_ru"/>
  <field name="text_sr" type="text_sr"/>
  <field name="text_sv" type="text_sv"/>
  <field name="text_ta" type="text_ta"/>
  <field name="text_th" type="text_th"/>
  <field name="text_tr" type="text_tr"/>
  <field name="text_zh" type="text_zh"/>
  <field name="text_general" type="text_general"/>

  <fieldType name="string" class="solr.StrField"/>
  <fieldType name="long" class="solr.LongPointField"/>
  <fieldType name="text_ar" class="solr.TextField">
    <analyzer class="org.apache.lucene.analysis.ar.ArabicAnalyzer"/>
  </fieldType>
  <fieldType name="text_bg" class="solr.TextField">
    <analyzer class="org.apache.lucene.analysis.bg.BulgarianAnalyzer"/>
  </fieldType>
  <fieldType name="text_bn" class="solr.TextField">
    <analyzer class="org.apache.lucene.analysis.bn.BengaliAnalyzer"/>
  </fieldType>
  <fieldType name="text_ca" class="solr.TextField">
    <analyzer class="org.apache.lucene.analysis.ca.CatalanAnalyzer"/>
  </fieldType>
  <fieldType name="text_cs" class="solr.TextField">
    <analyzer class="org.apache.lucene.analysis.cz.CzechAnalyzer"/>
  </fieldType>
  <fieldType name="text_da" class="solr.TextField">
    <analyzer class="org.apache.lucene.analysis.da.DanishAnalyzer"/>
  </fieldType>
  <fieldType name="text_de" class="solr.TextField">
    <analyzer class="org.apache.lucene.analysis.de.GermanAnalyzer"/>
  </fieldType>
  <fieldType name="text_el" class="solr.TextField">
    <analyzer class="org.apache.lucene.analysis.el.GreekAnalyzer"/>
  </fieldType>
  <fieldType name="text_en" class="solr.TextField">
    <analyzer class="org.apache.lucene.analysis.en.EnglishAnalyzer"/>
  </fieldType>
  <fieldType name="text_es" class="solr.TextField">
    <analyzer class="org.apache.lucene.analysis.es.SpanishAnalyzer"/>
  </fieldType>
  <fieldType name="text_et" class="solr.TextField">
    <analyzer class="org.apache.lucene.analysis.et.EstonianAnalyzer"/>
  </fieldType>
  <fieldType name="text_eu" class="solr.TextField">
    <analyzer class="org.apache.lucene.analysis.eu.BasqueAnalyzer"/>
  </fieldType>
  <fieldType name="text_fa" class="solr.TextField">
    <analyzer class="org.apache.lucene.analysis.fa.PersianAnalyzer"/>
  </fieldType>
  <fieldType name="text_fi" class="solr.TextField">
    <analyzer class="org.apache.lucene.analysis.fi.FinnishAnalyzer"/>
  </fieldType>
  <fieldType name="text_fr" class="solr.TextField">
    <analyzer class="org.apache.lucene.analysis.fr.FrenchAnalyzer"/>
  </fieldType>
  <fieldType name="text_ga" class="solr.TextField">
    <analyzer class="org.apache.lucene.analysis.ga.IrishAnalyzer"/>
  </fieldType>
  <fieldType name="text_gl" class="solr.TextField">
    <analyzer class="org.apache.lucene.analysis.gl.GalicianAnalyzer"/>
  </fieldType>
  <fieldType name="text_hi" class="solr.TextField">
    <analyzer class="org.apache.lucene.analysis.hi.HindiAnalyzer"/>
  </fieldType>
  <fieldType name="text_hu" class="solr.TextField">
    <analyzer class="org.apache.lucene.analysis.hu.HungarianAnalyzer"/>
  </fieldType>
  <fieldType name="text_hy" class="solr.TextField">
    <analyzer class="org.apache.lucene.analysis.hy.ArmenianAnalyzer"/>
  </fieldType>
  <fieldType name="text_id" class="solr.TextField">
    <analyzer class="org.apache.lucene.analysis.id.IndonesianAnalyzer"/>
  </fieldType>
  <fieldType name="text_it" class="solr.TextField">
    <analyzer class="org.apache.lucene.analysis.it.ItalianAnalyzer"/>
  </fieldType>
  <fieldType name="text_ja" class="solr.TextField">
    <analyzer class="org.apache.lucene.analysis.ja.JapaneseAnalyzer"/>
  </fieldType>
  <fieldType name="text_ko" class="solr.TextField">
    <analyzer class="org.apache.lucene.analysis.ko.KoreanAnalyzer"/>
  </fieldType>
  <fieldType name="text_lt" class="solr.TextField">
    <analyzer class="org.apache.lucene.analysis.lt.LithuanianAnalyzer"/>
  </fieldType>
  <fieldType name="text_lv" class="solr.TextField">
    <analyzer class="org.apache.lucene.analysis.lv.LatvianAnalyzer"/>
  </fieldType>
  <fieldType name="text_nb" class="solr.TextField">
    <analyzer class="org.apache.lucene.analysis.no.NorwegianAnalyzer"/>
  </fieldType>
  <fieldType name="text_nl" class="solr.TextField">
    <analyzer class="org.apache.lucene.analysis.nl.DutchAnalyzer"/>
  </fieldType>
  <fieldType name="text_pt" class="solr.TextField">
    <analyzer class="org.apache.lucene.analysis.pt.PortugueseAnalyzer"/>
  </fieldType>
  <fieldType name="text_ro" class="solr.TextField">
    <analyzer class="org.apache.lucene.analysis.ro.RomanianAnalyzer"/>
  </fieldType>
  <fieldType name="text_ru" class="solr.TextField">
    <analyzer class="org.apache.lucene.analysis.ru.RussianAnalyzer"/>
  </fieldType>
  <fieldType name="text_sr" class="solr.TextField">
    <analyzer class="org.apache.lucene.analysis.sr.SerbianAnalyzer"/>
  </fieldType>
  <fieldType name="text_sv" class="solr.TextField">
    <analyzer class="org.apache.lucene.analysis.sv.SwedishAnalyzer"/>
  </fieldType>
  <fieldType name="text_ta" class="solr.TextField">
    <analyzer class="org.apache.lucene.analysis.ta.TamilAnalyzer"/>
  </fieldType>
  <fieldType name="text_th" class="solr.TextField">
    <analyzer class="org.apache.lucene.analysis.th.ThaiAnalyzer"/>
  </fieldType>
  <fieldType name="text_tr" class="solr.TextField">
    <analyzer class="org.apache.lucene.analysis.tr.TurkishAnalyzer"/>
  </fieldType>
  <fieldType name="text_zh" class="solr.TextField">
    <analyzer class="org.apache.lucene.analysis.cjk.CJKAnalyzer"/>
  </fieldType>
  <fieldType name="text_general" class="solr.TextField">
    <analyzer class="org.apache.lucene.analysis.standard.StandardAnalyzer"/>
  </fieldType>
</schema>
