"""The other names under which an application may hand a language to generated code."""

from conformance.languages.affixes import SNOWBALL
from conformance.languages.tags import USUAL_CODE

# Three-letter and withdrawn codes, and the English names of PostgreSQL's configurations and Windows' locales.
CODE_OF_NAME = dict(sorted((USUAL_CODE | {name: code for code, name in SNOWBALL.items()} | {"arabic": "ar"}).items()))
