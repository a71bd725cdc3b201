"""`conformance diff`: what a change to a setup does to its cases, words and searches."""
