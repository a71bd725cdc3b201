"""The sections that a result may have beside its checks. Every format shows each one that is listed here.

A section is a file whose `section(result)` gives a `Section`, with an empty body if the result has nothing for it.
"""

from conformance.model.result import Result
from conformance.reporters.document import Section
from conformance.reporters.sections import audit, corpus, diff, searches

SECTIONS = [corpus.section, searches.section, audit.section, diff.section]


def sections_of(result: Result) -> list[Section]:
    return [section for make in SECTIONS if (section := make(result)).body]
