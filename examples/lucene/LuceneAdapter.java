import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.custom.CustomAnalyzer;
import org.apache.lucene.analysis.standard.StandardAnalyzer;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.StoredField;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.MultiTerms;
import org.apache.lucene.index.Term;
import org.apache.lucene.queryparser.classic.ParseException;
import org.apache.lucene.queryparser.classic.QueryParser;
import org.apache.lucene.search.DocIdSetIterator;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.PrefixQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.QueryVisitor;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.util.Version;
import org.apache.lucene.util.automaton.ByteRunAutomaton;

/**
 * An adapter for the `command` backend: java -cp "lib/*" LuceneAdapter.java ANALYZER [QUERY_ANALYZER]
 *
 * <p>An analyzer is `standard`, `icu`, or the name of a class with a constructor that takes no argument. A language's
 * `options: {analyzer: NAME}` takes the place of both.
 */
public class LuceneAdapter {
  static final String FIELD = "text";
  static final String POSITION = "position";

  record Options(String analyzer) {}

  record Text(String text, String mode, Options options) {}

  record Trial(List<Text> documents, List<Text> queries, Integer limit) {}

  record Request(int id, List<Trial> trials, Map<String, Options> languages) {}

  final Map<String, Analyzer> analyzers = new HashMap<>();
  final String indexAnalyzer;
  final String queryAnalyzer;

  LuceneAdapter(String indexAnalyzer, String queryAnalyzer) {
    this.indexAnalyzer = indexAnalyzer;
    this.queryAnalyzer = queryAnalyzer;
  }

  public static void main(String[] names) throws IOException {
    if (names.length < 1 || names.length > 2) {
      System.err.println("usage: LuceneAdapter ANALYZER [QUERY_ANALYZER]");
      System.exit(2);
    }
    var adapter = new LuceneAdapter(names[0], names[names.length - 1]);
    var gson = new Gson();
    var requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    var replies = new PrintStream(System.out, true, UTF_8);
    System.setOut(System.err); // Whatever an analyzer prints must stay out of the replies.
    for (String line; (line = requests.readLine()) != null; ) {
      var request = gson.fromJson(line, Request.class);
      replies.println(gson.toJson(request.trials == null ? adapter.ready(request) : adapter.results(request)));
    }
  }

  Object ready(Request start) {
    try {
      for (Options options : start.languages.values()) {
        analyzer(options, indexAnalyzer);
        analyzer(options, queryAnalyzer);
      }
    } catch (IllegalArgumentException error) {
      return Map.of("error", error.getMessage());
    }
    return Map.of(
        "protocol", 1,
        "version", "Lucene " + Version.LATEST,
        "query_terms_from", "observed",
        "notes", List.of("The query was assumed: the classic QueryParser on escaped text, with AND."));
  }

  Object results(Request batch) throws IOException {
    var observations = new ArrayList<>();
    for (Trial trial : batch.trials) {
      observations.add(observe(trial));
    }
    return Map.of("id", batch.id, "observations", observations);
  }

  Object observe(Trial trial) throws IOException {
    var documents = new ArrayList<Object>();
    var stored = new ArrayList<List<String>>();
    var config = new IndexWriterConfig().setCommitOnClose(false).setUseCompoundFile(false);
    try (var directory = new ByteBuffersDirectory();
        var writer = new IndexWriter(directory, config)) {
      for (Text document : trial.documents) {
        var terms = new ArrayList<String>();
        try (var tokens = analyzer(document.options, indexAnalyzer).tokenStream(FIELD, document.text)) {
          writer.addDocument(List.<Field>of(new TextField(FIELD, tokens), new StoredField(POSITION, stored.size())));
          documents.add(Map.of("terms", Map.of(FIELD, terms)));
        } catch (IllegalArgumentException error) { // Such as a term of more than 32,766 bytes.
          documents.add(rejected(error));
        }
        stored.add(terms);
      }
      try (var reader = DirectoryReader.open(writer)) {
        int[] positions = positions(reader);
        readTerms(reader, positions, stored);
        var queries = new ArrayList<>();
        int limit = Math.max(1, trial.limit == null ? positions.length : trial.limit);
        for (Text query : trial.queries) {
          queries.add(answer(new IndexSearcher(reader), positions, query, limit));
        }
        return Map.of("documents", documents, "queries", queries);
      }
    }
  }

  /** Each document's position in the trial, by Lucene's own number for it. -1 is a rejected document. */
  static int[] positions(DirectoryReader reader) throws IOException {
    var fields = reader.storedFields();
    int[] positions = new int[reader.maxDoc()];
    for (int number = 0; number < positions.length; number++) {
      var field = fields.document(number).getField(POSITION);
      positions[number] = field == null ? -1 : field.numericValue().intValue();
    }
    return positions;
  }

  static void readTerms(DirectoryReader reader, int[] positions, List<List<String>> stored) throws IOException {
    var terms = MultiTerms.getTerms(reader, FIELD);
    for (var each = terms == null ? null : terms.iterator(); each != null && each.next() != null; ) {
      for (var postings = each.postings(null); postings.nextDoc() != DocIdSetIterator.NO_MORE_DOCS; ) {
        if (positions[postings.docID()] >= 0) {
          stored.get(positions[postings.docID()]).add(Term.toString(each.term()));
        }
      }
    }
  }

  Object answer(IndexSearcher searcher, int[] positions, Text asked, int limit) throws IOException {
    var scores = new HashMap<Integer, Float>();
    if (asked.text.isBlank()) { // The parser refuses it.
      return Map.of("terms", Map.of(), "scores", scores);
    }
    var parser = new QueryParser(FIELD, analyzer(asked.options, queryAnalyzer));
    parser.setDefaultOperator(asked.mode.equals("any") ? QueryParser.OR_OPERATOR : QueryParser.AND_OPERATOR);
    // `escape` leaves the operators that are words.
    String text = QueryParser.escape(asked.text.strip()).replaceAll("(?U)(?<!\\S)(AND|OR|NOT)(?!\\S)", "\\\\$1");
    try {
      Query query =
          parser.parse(
              switch (asked.mode) {
                case "phrase" -> '"' + text + '"';
                case "prefix" -> text + '*';
                default -> text;
              });
      for (var hit : searcher.search(query, limit).scoreDocs) {
        scores.put(positions[hit.doc], hit.score);
      }
      return Map.of("terms", Map.of(FIELD, termsOf(query)), "scores", scores);
    } catch (ParseException | IllegalArgumentException | IndexSearcher.TooManyClauses error) {
      return rejected(error);
    }
  }

  static List<String> termsOf(Query parsed) {
    var found = new ArrayList<String>();
    parsed.visit(
        new QueryVisitor() {
          @Override
          public void consumeTerms(Query query, Term... terms) {
            for (Term term : terms) {
              found.add(term.text());
            }
          }

          @Override
          public void consumeTermsMatching(Query query, String field, Supplier<ByteRunAutomaton> automaton) {
            found.add(((PrefixQuery) query).getPrefix().text());
          }
        });
    return found;
  }

  static Object rejected(Exception error) {
    return Map.of("refusal", "rejected", "reason", error.toString());
  }

  Analyzer analyzer(Options options, String otherwise) {
    return analyzers.computeIfAbsent(options.analyzer == null ? otherwise : options.analyzer, LuceneAdapter::named);
  }

  static Analyzer named(String name) {
    try {
      return switch (name) {
        case "standard" -> new StandardAnalyzer();
        case "icu" ->
            CustomAnalyzer.builder()
                .addCharFilter("icuNormalizer2")
                .withTokenizer("icu")
                .addTokenFilter("icuFolding")
                .build();
        default -> Class.forName(name).asSubclass(Analyzer.class).getConstructor().newInstance();
      };
    } catch (IOException | ReflectiveOperationException | ClassCastException error) {
      throw new IllegalArgumentException("cannot make the analyzer " + name + ": " + error);
    }
  }
}
