# Known failures. They still run, and one that starts to pass must be removed.
# `conformance check --update-baseline` writes this file, and keeps each entry's `note`.
known: []
version: 1
