<?xml version="1.0" encoding="UTF-8"?>
<!-- Start Solr with SOLR_MODULES=analysis-extras. -->
<schema name="plugins" version="1.7">
  <uniqueKey>id</uniqueKey>
  <field name="id" type="string" required="true"/>
  <field name="_version_" type="long" indexed="false" stored="false"/>
  <field name="text_icu" type="text_icu"/>
  <field name="text_ja" type="text_ja"/>
  <field name="text_ko" type="text_ko"/>
  <field name="text_pl" type="text_pl"/>
  <field name="text_zh" type="text_zh"/>

  <fieldType name="string" class="solr.StrField"/>
  <fieldType name="long" class="solr.LongPointField"/>
  <fieldType name="text_icu" class="solr.TextField">
    <analyzer>
      <charFilter name="icuNormalizer2"/>
      <tokenizer name="icu"/>
    </analyzer>
  </fieldType>
  <fieldType name="text_ja" class="solr.TextField">
    <analyzer>
      <charFilter name="icuNormalizer2"/>
      <tokenizer name="japanese" mode="search" discardCompoundToken="true"/>
      <filter name="japaneseBaseForm"/>
      <filter name="japanesePartOfSpeechStop"/>
      <filter name="japaneseKatakanaStem"/>
    </analyzer>
  </fieldType>
  <fieldType name="text_ko" class="solr.TextField">
    <analyzer>
      <charFilter name="icuNormalizer2"/>
      <tokenizer name="korean"/>
      <filter name="koreanPartOfSpeechStop"/>
      <filter name="koreanReadingForm"/>
    </analyzer>
  </fieldType>
  <fieldType name="text_pl" class="solr.TextField">
    <analyzer>
      <charFilter name="icuNormalizer2"/>
      <tokenizer name="standard"/>
      <filter name="stempelPolishStem"/>
      <filter name="icuFolding"/>
    </analyzer>
  </fieldType>
  <fieldType name="text_zh" class="solr.TextField">
    <analyzer>
      <charFilter name="icuNormalizer2"/>
      <tokenizer name="hmmChinese"/>
      <!-- The tokenizer makes a comma of every punctuation mark. -->
      <filter name="stop" words="org/apache/lucene/analysis/cn/smart/stopwords.txt"/>
      <filter name="icuTransform" id="Traditional-Simplified"/>
    </analyzer>
  </fieldType>
</schema>
