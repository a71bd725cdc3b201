"""Which of a schema's filters count as keeping text out of the index."""

import pytest

from conformance.engines.lucene.masking import hides_text
from conformance.engines.solr.chains import ChainReader
from conformance.engines.solr.schema import Schema

SCHEMA = """<schema name="s" version="1.6">
  <fieldType name="t" class="solr.TextField"><analyzer><tokenizer name="standard"/>{}</analyzer></fieldType>
  <field name="f" type="t"/>
</schema>"""


@pytest.mark.parametrize(
    ("wrapped", "is_mask"),
    [
        ('wrappedFilters="patternReplace" patternReplace.pattern="[0-9]{9}" patternReplace.replacement="x"', True),
        ('wrappedFilters="keepWord" keepWord.words="words.txt"', True),
        ('wrappedFilters="lowercase"', False),
    ],
)
def test_a_mask_counts_inside_another_filter(project, wrapped, is_mask):
    project.write("words.txt", "tea\n")
    step = f'<filter name="protectedTerm" protected="words.txt" {wrapped}/>'
    schema = Schema.from_file(project.write("schema.xml", SCHEMA.format(step)))
    assert hides_text(ChainReader(schema).sides(schema.field("f"))["index"]) == is_mask
