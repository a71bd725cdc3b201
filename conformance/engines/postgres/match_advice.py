"""The remedies of a target with `match_sql`, which has no tsvector to mend."""

import re

from conformance import Remedies
from conformance.engines.postgres.remedies import REMEDIES

_ABOUT_VECTORS = re.compile(r"vector|tsquery|configuration|dictionar|parser|profile")
_BY_WORDS = "A condition on text knows no words. OR it with a tsvector search in the language's own configuration."

MATCH_REMEDIES: Remedies = {
    **{cause: remedy for cause, remedy in REMEDIES.items() if not _ABOUT_VECTORS.search(str(remedy))},
    "accent-not-folded": "Wrap the text and the query in `unaccent`. An index needs an IMMUTABLE function around it.",
    "case-not-folded": 'Wrap the text and the query in `lower(text COLLATE "und-x-icu")`.',
    "locale-casing": "Wrap Turkish and Azerbaijani text and queries in `translate(text, 'Iİ', 'ıi')`.",
    "compound-not-split": "OR the condition with `ILIKE '%' || $3 || '%'`, which finds a part inside a word.",
    "stemming": _BY_WORDS,
}
