"""OpenSearch and Elasticsearch, in a scratch index that is made from the team's own definition."""
