"""The analyzers behind the `python` profiles: one chain of named steps, and its variants with one fault each."""

from conformance.reference import library_versions

# Where the extra is missing, this names the install command before a submodule fails on an import.
library_versions()
