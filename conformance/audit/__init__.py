"""BM25 statistics, fusion and language routing: score probes and ranking evaluation."""
