# `verbose`, because pre-commit hides a passing hook's output, and with it NOT CHECKED.
- id: conformance
  name: analyzer conformance
  description: Checks that search loses no more documents than the baseline allows. Runs in its own environment.
  entry: conformance check --skip-unreachable
  language: python
  # Cases, definitions, word lists and analyzer code can have any name, so only prose, styles and images are left out.
  exclude: (?i)\.(md|rst|adoc|html?|s?css|png|jpe?g|gif|svg|webp|ico|pdf|woff2?|[ot]tf)$
  pass_filenames: false
  require_serial: true
  verbose: true

- id: conformance-system
  name: analyzer conformance
  description: The same check in the project's own environment, for targets that import the application's code.
  entry: conformance check --skip-unreachable
  language: system
  exclude: (?i)\.(md|rst|adoc|html?|s?css|png|jpe?g|gif|svg|webp|ico|pdf|woff2?|[ot]tf)$
  pass_filenames: false
  require_serial: true
  verbose: true
