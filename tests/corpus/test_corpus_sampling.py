import json

from conformance.corpus.log.reading import LogOptions
from conformance.corpus.sampling import searchable
from conformance.corpus.sampling.documents import DocumentReservoir
from conformance.corpus.served import ServedDocuments
from conformance.corpus.stored import StoredCorpus
from conformance.corpus.user_data import UserData
from conformance.model.corpus import CorpusDocument, CorpusOptions

DOCUMENTS = [CorpusDocument(str(n), f"Straße {n} l’été word{n % 700}", "de") for n in range(4_000)]


def written(tmp_path, name, rows):
    (tmp_path / name).write_text("".join(json.dumps(row) + "\n" for row in rows))
    return tmp_path / name


def sample_of(tmp_path, log=None):
    corpus = written(tmp_path, "docs.jsonl", ({"id": d.id, "text": d.text, "lang": d.lang} for d in DOCUMENTS))
    return searchable.SearchableSample(UserData(corpus, CorpusOptions(), log, LogOptions()), ["de"])


def test_a_reservoir_is_bounded_and_even():
    reservoir = DocumentReservoir(400, longest=6)
    for document in DOCUMENTS:
        reservoir.offer(document)
    assert [document.text for document in reservoir.documents] == ["Straße"] * 400
    assert 170 < sum(int(document.id) < 2_000 for document in reservoir.documents) < 230


def test_without_a_log_diff_and_fix_ask_the_same_searches(tmp_path):
    stored = StoredCorpus(DOCUMENTS, ServedDocuments.for_languages(["de"]), tmp_path / "stored.jsonl")
    searches = sample_of(tmp_path).searches
    assert len(searches) >= 600
    assert searches == stored.vocabulary.drawn_searches()


def test_clicked_documents_come_on_top_of_the_sample(tmp_path, monkeypatch):
    monkeypatch.setattr(searchable, "MOST_DOCUMENTS", 10)
    sample = sample_of(tmp_path, written(tmp_path, "log.jsonl", [{"query": "3999", "clicked": "3999"}]))
    assert (sample.size, len(sample.documents), sample.documents[0].id) == (4_000, 11, "3999")
