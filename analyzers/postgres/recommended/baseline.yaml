# Known failures. They still run, and one that starts to pass must be removed.
known: []
version: 1
