"""Solr: terms from a scratch index and from the standard query parser."""
