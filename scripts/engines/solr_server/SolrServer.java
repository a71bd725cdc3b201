import java.net.InetSocketAddress;
import java.nio.file.Path;
import org.apache.solr.embedded.JettyConfig;
import org.apache.solr.embedded.JettySolrRunner;
import org.apache.zookeeper.server.ServerCnxnFactory;
import org.apache.zookeeper.server.ZooKeeperServer;

/** One Solr node on loopback. Arguments: its home folder, its port, and `cloud` or `standalone`. */
public class SolrServer {
  public static void main(String[] arguments) throws Exception {
    Path home = Path.of(arguments[0]);
    if (arguments[2].equals("cloud")) {
      var data = home.resolveSibling("zookeeper").toFile();
      var zookeeper = ServerCnxnFactory.createFactory(new InetSocketAddress("127.0.0.1", 0), 0);
      zookeeper.startup(new ZooKeeperServer(data, data, 3000));
      System.setProperty("zkHost", "127.0.0.1:" + zookeeper.getLocalPort());
    }
    var config = JettyConfig.builder().setContext("/solr").setPort(Integer.parseInt(arguments[1])).build();
    new JettySolrRunner(home.toString(), config).start();
    Thread.currentThread().join();
  }
}
