package standin;

import java.util.Collection;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.elasticsearch.Build;
import org.elasticsearch.client.internal.node.NodeClient;
import org.elasticsearch.cluster.metadata.IndexNameExpressionResolver;
import org.elasticsearch.cluster.node.DiscoveryNodes;
import org.elasticsearch.common.io.stream.NamedWriteableRegistry;
import org.elasticsearch.common.settings.*;
import org.elasticsearch.features.NodeFeature;
import org.elasticsearch.plugins.ActionPlugin;
import org.elasticsearch.plugins.Plugin;
import org.elasticsearch.rest.*;

/** A stand-in for the module that answers `GET /`, which Elastic's build on Maven Central lacks. It checks no right. */
public class RootStandIn extends Plugin implements ActionPlugin {
  @Override
  public Collection<RestHandler> getRestHandlers(
      Settings settings, NamedWriteableRegistry registry, RestController controller, ClusterSettings cluster,
      IndexScopedSettings index, SettingsFilter filter, IndexNameExpressionResolver resolver,
      Supplier<DiscoveryNodes> nodes, Predicate<NodeFeature> features) {
    return List.of(new RestHandler() {
      @Override
      public List<Route> routes() {
        return List.of(new Route(RestRequest.Method.GET, "/"));
      }

      @Override
      public void handleRequest(RestRequest request, RestChannel channel, NodeClient client) {
        var body = "{\"version\": {\"number\": \"" + Build.current().version() + "\"}}";
        channel.sendResponse(new RestResponse(RestStatus.OK, "application/json", body));
      }
    });
  }
}
