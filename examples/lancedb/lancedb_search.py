"""LanceDB's full-text index, in a folder that is removed afterwards."""

from contextlib import contextmanager
from tempfile import TemporaryDirectory

import lancedb
from lancedb.index import FTS


@contextmanager
def build(documents):
    with TemporaryDirectory() as folder:
        rows = [{"position": at, "text": text} for at, text in enumerate(documents)]
        table = lancedb.connect(folder).create_table("documents", rows)
        table.create_index("text", config=FTS())

        def search(query):
            found = table.search(query, query_type="fts").limit(10).to_list()
            return [(row["position"], row["_score"]) for row in found]

        yield search
