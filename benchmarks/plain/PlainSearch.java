import com.google.gson.Gson;
import java.util.List;
import java.util.Scanner;
import org.apache.lucene.analysis.standard.StandardAnalyzer;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.util.QueryBuilder;

/** As search.cjs, for Lucene's standard analyzer. */
public class PlainSearch {
  public static void main(String[] arguments) throws Exception {
    var analyzer = new StandardAnalyzer();
    var gson = new Gson();
    for (var lines = new Scanner(System.in, "UTF-8"); lines.hasNextLine(); ) {
      String[] pair = gson.fromJson(lines.nextLine(), String[].class);
      var directory = new ByteBuffersDirectory();
      try (var writer = new IndexWriter(directory, new IndexWriterConfig(analyzer))) {
        writer.addDocument(List.of(new TextField("text", pair[0], Field.Store.NO)));
      }
      var query = new QueryBuilder(analyzer).createBooleanQuery("text", pair[1], BooleanClause.Occur.MUST);
      try (var reader = DirectoryReader.open(directory)) {
        System.out.println(query != null && new IndexSearcher(reader).count(query) > 0);
      }
    }
  }
}
