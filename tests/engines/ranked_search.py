"""A trial such as the audit sends, which no case does."""

from conformance.config.targets import Target
from conformance.model.trials import Document, Query, Trial
from conformance.run.session import Session


def require_ranked_search(keys, folder, *, any_word_hits=False):
    documents = [Document(f"copper w{number}x filler", ("en", "de")[number % 2]) for number in range(3_000)]
    documents[1_777] = Document("copper kettle filler", "de")
    queries = (Query("kettle copper absent", "en", "any"), Query("kettle absent", "de"), Query("w5x w6x", "de", "any"))
    session = Session(Target.of("t", {"languages": "all", **keys}, folder))
    with session.running():
        (seen,) = session.observe([Trial(tuple(documents), queries, ranked=True, limit=10)]).values()
    best, partial, two = (answer.scores for answer in seen.queries)
    assert (len(best), max(best, key=best.get), set(two)) == (10, 1_777, {5, 6})
    assert list(partial) == ([1_777] if any_word_hits else [])
    assert "w2999x" in seen.documents[2_999].terms["text"]
