package standin;

import static java.util.Map.entry;

import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.text.Transliterator;
import java.io.Reader;
import java.util.*;
import java.util.function.*;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.StopFilter;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.Tokenizer;
import org.apache.lucene.analysis.cn.smart.*;
import org.apache.lucene.analysis.icu.*;
import org.apache.lucene.analysis.icu.segmentation.ICUTokenizer;
import org.apache.lucene.analysis.ja.*;
import org.apache.lucene.analysis.ko.*;
import org.apache.lucene.analysis.pl.PolishAnalyzer;
import org.apache.lucene.analysis.stempel.*;
import org.opensearch.common.settings.Settings;
import org.opensearch.index.analysis.*;
import org.opensearch.indices.analysis.AnalysisModule.AnalysisProvider;
import org.opensearch.plugins.AnalysisPlugin;
import org.opensearch.plugins.Plugin;

/**
 * A stand-in for analysis-icu, -kuromoji, -nori, -smartcn and -stempel, which are not on Maven Central. It registers
 * Lucene's classes under some of those plugins' names. An option that it does not have is refused, never ignored.
 */
public class AnalysisStandIn extends Plugin implements AnalysisPlugin {
  @Override
  public Map<String, AnalysisProvider<AnalyzerProvider<? extends Analyzer>>> getAnalyzers() {
    return Map.of(
        "kuromoji", analyzer(JapaneseAnalyzer::new),
        "nori", analyzer(KoreanAnalyzer::new),
        "smartcn", analyzer(SmartChineseAnalyzer::new),
        "polish", analyzer(PolishAnalyzer::new));
  }

  @Override
  public Map<String, AnalysisProvider<CharFilterFactory>> getCharFilters() {
    return Map.of("icu_normalizer", (index, environment, name, settings) -> {
      var normalizer = normalizer(only(settings, "name", "mode"));
      return new NormalizingCharFilterFactory() {
        public String name() {
          return name;
        }

        public Reader create(Reader text) {
          return new ICUNormalizer2CharFilter(text, normalizer);
        }
      };
    });
  }

  @Override
  public Map<String, AnalysisProvider<TokenizerFactory>> getTokenizers() {
    return Map.of(
        "icu_tokenizer", tokenizer(settings -> new ICUTokenizer()),
        "smartcn_tokenizer", tokenizer(settings -> new HMMChineseTokenizer()),
        "kuromoji_tokenizer", tokenizer(AnalysisStandIn::kuromoji, "mode", "discard_compound_token"),
        "nori_tokenizer", tokenizer(AnalysisStandIn::nori, "decompound_mode"));
  }

  @Override
  public Map<String, AnalysisProvider<TokenFilterFactory>> getTokenFilters() {
    return Map.ofEntries(
        entry("icu_folding", normalizing((in, settings) -> new ICUFoldingFilter(in))),
        entry("icu_normalizer", normalizing((in, s) -> new ICUNormalizer2Filter(in, normalizer(s)), "name", "mode")),
        entry("icu_transform", normalizing(
            (in, settings) -> new ICUTransformFilter(in, Transliterator.getInstance(settings.get("id", "Null"))), "id")),
        entry("kuromoji_baseform", filter(JapaneseBaseFormFilter::new)),
        entry("kuromoji_part_of_speech", filter(
            in -> new JapanesePartOfSpeechStopFilter(in, JapaneseAnalyzer.getDefaultStopTags()))),
        entry("kuromoji_stemmer", filter(JapaneseKatakanaStemFilter::new)),
        entry("ja_stop", filter(in -> new StopFilter(in, JapaneseAnalyzer.getDefaultStopSet()))),
        entry("nori_part_of_speech", filter(KoreanPartOfSpeechStopFilter::new)),
        entry("nori_readingform", filter(KoreanReadingFormFilter::new)),
        entry("polish_stop", filter(in -> new StopFilter(in, PolishAnalyzer.getDefaultStopSet()))),
        entry("polish_stem", filter(in -> new StempelFilter(in, new StempelStemmer(PolishAnalyzer.getDefaultTable())))));
  }

  private static Tokenizer kuromoji(Settings settings) {
    var mode = JapaneseTokenizer.Mode.valueOf(settings.get("mode", "search").toUpperCase(Locale.ROOT));
    return new JapaneseTokenizer(null, true, settings.getAsBoolean("discard_compound_token", false), mode);
  }

  private static Tokenizer nori(Settings settings) {
    var mode = KoreanTokenizer.DecompoundMode.valueOf(settings.get("decompound_mode", "discard").toUpperCase(Locale.ROOT));
    return new KoreanTokenizer(TokenStream.DEFAULT_TOKEN_ATTRIBUTE_FACTORY, null, mode, false, true);
  }

  private static Normalizer2 normalizer(Settings settings) {
    var mode = Normalizer2.Mode.valueOf(settings.get("mode", "compose").toUpperCase(Locale.ROOT));
    return Normalizer2.getInstance(null, settings.get("name", "nfkc_cf"), mode);
  }

  private static AnalysisProvider<AnalyzerProvider<? extends Analyzer>> analyzer(Supplier<Analyzer> make) {
    return (index, environment, name, settings) -> {
      only(settings);
      return new PreBuiltAnalyzerProvider(name, AnalyzerScope.INDEX, make.get());
    };
  }

  private static AnalysisProvider<TokenizerFactory> tokenizer(Function<Settings, Tokenizer> make, String... options) {
    return (index, environment, name, settings) -> {
      only(settings, options);
      return TokenizerFactory.newFactory(name, () -> make.apply(settings));
    };
  }

  private static AnalysisProvider<TokenFilterFactory> filter(UnaryOperator<TokenStream> wrap) {
    return (index, environment, name, settings) -> new AbstractTokenFilterFactory(index, name, only(settings)) {
      public TokenStream create(TokenStream in) {
        return wrap.apply(in);
      }
    };
  }

  /** Such a filter may also stand in a keyword field's normalizer. */
  private static AnalysisProvider<TokenFilterFactory> normalizing(
      BiFunction<TokenStream, Settings, TokenStream> wrap, String... options) {
    return (index, environment, name, settings) -> {
      only(settings, options);
      return new NormalizingTokenFilterFactory() {
        public String name() {
          return name;
        }

        public TokenStream create(TokenStream in) {
          return wrap.apply(in, settings);
        }
      };
    };
  }

  private static Settings only(Settings settings, String... options) {
    for (var key : settings.keySet()) {
      if (!key.equals("type") && !key.startsWith("index.") && !List.of(options).contains(key)) {
        throw new IllegalArgumentException("the stand-in for the analysis plugins has no option " + key);
      }
    }
    return settings;
  }
}
