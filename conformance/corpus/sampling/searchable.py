"""Samples the user's documents and searches, so that they are few enough to be indexed and asked many times."""

from collections.abc import Sequence
from random import Random

from conformance.corpus.clicks import ClickedDocuments
from conformance.corpus.left_out import with_clicks_on
from conformance.corpus.log.reading import LoggedSearch
from conformance.corpus.placement import Placement
from conformance.corpus.sampling.documents import DocumentReservoir
from conformance.corpus.sampling.vocabulary import Vocabulary
from conformance.corpus.served import ServedDocuments
from conformance.corpus.user_data import UserData
from conformance.languages.tags import served_as
from conformance.model.errors import ConformanceError, Location, some_of

MOST_DOCUMENTS, MOST_SEARCHES = 5_000, 1_000


class SearchableSample:
    """Has the commonest `searches`, and as `documents` their clicked ones and a sample of the other served ones.

    `size` and `vocabulary` are of all served documents. Without a log, the searches are `drawn` from the vocabulary.
    """

    def __init__(self, data: UserData, languages: Sequence[str]) -> None:
        data = data.with_judged_queries()
        searches = _commonest_searches(data, languages)
        self.clicks = ClickedDocuments(searches)
        self.vocabulary = Vocabulary()
        served, clicked, others = ServedDocuments.for_languages(languages), [], DocumentReservoir(MOST_DOCUMENTS)
        for document in served.among(data.read_documents(searches, self.clicks)):
            self.vocabulary.add(document)
            if document.id in self.clicks.ids:
                clicked.append(document)
            else:
                others.offer(document)
        self.size = served.served.total()
        if not self.size:
            message = f"the target serves none of the corpus's languages: {some_of(sorted(served.unserved))}"
            raise ConformanceError(message, Location(data.corpus))
        if unknown := self.clicks.unknown():
            raise ConformanceError(unknown, Location(data.log or data.corpus))
        self.documents = clicked + others.documents
        self.by_id = {document.id: document for document in self.documents}
        self.drawn = not data.log
        self.searches = with_clicks_on(searches or self.vocabulary.drawn_searches(), self.by_id)
        self.mode = data.mode_for(searches)

    def place(self, placement: Placement) -> None:
        """Puts the documents in a target's inputs. Their texts are then only what it searches."""
        self.documents = list(placement.placed(self.documents))
        self.by_id = {document.id: document for document in self.documents}


def _commonest_searches(data: UserData, languages: Sequence[str]) -> list[LoggedSearch]:
    searches = [search for search in data.read_searches() if not search.lang or served_as(search.lang, languages)]
    if data.log and not searches:
        raise ConformanceError("no search is in a language that the target serves", Location(data.log))
    Random(0).shuffle(searches)  # A log may be sorted by something that the ties should not follow.
    return sorted(searches, key=lambda search: -search.count)[:MOST_SEARCHES]
