"""What shared statistics do to each language of a corpus, measured on the engine.

The same two probe documents are scored among a language's own documents and among all. They take the places of two
real ones, whose text moves to a third, so the number of documents and of tokens stay as they were.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from conformance.audit.bm25 import MARKER, Bm25, bm25_trials, read_bm25, saturation
from conformance.audit.scores import FILLER, NotMeasurableError, made_up, observed, ranked, scores_of
from conformance.languages.words import plain_words
from conformance.model.audit import CommonWord
from conformance.model.trials import Answer, Document, Observation, Query, Refusal, Stored, Trial
from conformance.run.session import Session

FEWEST_DOCUMENTS = 3
_DOCUMENTS_FOR_TERMS = 200
_CANDIDATES, _TERMS = 30, 10
_KNOWN_DOCUMENTS = 8
_LONGEST_WORD = 12
_EXCERPTS, _EXCERPT_TOKENS = 40, 32


class Bias(NamedTuple):
    """`idf` is None where no common term could be asked for."""

    length: float
    idf: float | None
    words: list[CommonWord]


class _Vocabulary(NamedTuple):
    """The terms of a query for the marker, and for the commonest others the documents that hold each."""

    marker: set[str]
    common: dict[str, int]


class _ProbeScores(NamedTuple):
    """The probes' K, and each common term's score without its tf factor."""

    k: float
    weights: dict[str, float]


class _Language(NamedTuple):
    """`terms` count the documents that hold each. `documents` start with the two probes."""

    lang: str
    bm25: Bm25
    terms: dict[str, int]
    documents: list[Document]

    def queries(self) -> list[tuple[str, str]]:
        return [(text, self.lang) for text in (MARKER, *self.terms)]

    def read(self, answers: Iterator[Answer | Refusal], first: int = 0) -> _ProbeScores:
        marker, *others = (next(answers) for _ in self.queries())
        k = saturation(*scores_of(marker, (first, first + 1)))
        scores = [answer.scores.get(first, 0.0) if isinstance(answer, Answer) else 0.0 for answer in others]
        return _ProbeScores(k, {term: score * (1 + k) for term, score in zip(self.terms, scores, strict=True)})

    def bias(self, known: _ProbeScores, alone: _ProbeScores, mixed: _ProbeScores) -> Bias:
        """In the `known` trial every term's IDF is known, which gives the scale of its weight."""
        idf = self.bm25.idf(_KNOWN_DOCUMENTS, 2)
        words = [
            CommonWord(
                lang=self.lang,
                term=term,
                idf=idf * mixed.weights[term] / weight,
                idf_alone=idf * alone.weights[term] / weight,
            )
            for term, weight in known.weights.items()
            if weight and alone.weights[term] and mixed.weights[term]
        ]
        commonest = max(words, key=lambda word: (self.terms[word.term], word.gain), default=None)
        return Bias(self.bm25.length_bias(alone.k, mixed.k), commonest.gain if commonest else None, words)


def measure_biases(
    session: Session, corpus: Mapping[str, Sequence[Document]], wanted: Collection[str]
) -> dict[str, Bias | str]:
    """For each wanted language, its bias or why it has none."""
    outcomes: dict[str, Bias | str] = {}
    languages = []
    enough = [lang for lang in wanted if len(corpus[lang]) >= FEWEST_DOCUMENTS]
    outcomes |= {lang: f"under {FEWEST_DOCUMENTS} documents" for lang in wanted if lang not in enough}
    vocabularies = _vocabularies(session, {lang: corpus[lang] for lang in enough})
    shapes = {lang: bm25_trials(lang, _excerpts(corpus[lang], vocabularies[lang].marker)) for lang in enough}
    seen = observed(session, {trial: trial for trials in shapes.values() for trial in trials})
    for lang, (_, terms) in vocabularies.items():
        try:
            bm25 = read_bm25([seen[trial] for trial in shapes[lang]])
            languages.append(_Language(lang, bm25, terms, _with_probes(corpus[lang], terms)))
        except NotMeasurableError as error:
            outcomes[lang] = str(error)
    return outcomes | (_measured(session, corpus, languages) if languages else {})


def _measured(
    session: Session, corpus: Mapping[str, Sequence[Document]], languages: list[_Language]
) -> dict[str, Bias | str]:
    trials = {}
    for language in languages:
        fillers = [made_up(language.lang, "", 0, len(language.terms) + 2)] * (_KNOWN_DOCUMENTS - 2)
        trials["known", language.lang] = ranked([*language.documents[:2], *fillers], language.queries())
        trials["alone", language.lang] = ranked(language.documents, language.queries())
    everyone = {language.lang: language.documents for language in languages}
    everyone |= {lang: list(documents) for lang, documents in corpus.items() if lang not in everyone}
    queries = [query for language in languages for query in language.queries()]
    trials["mixed", ""] = ranked([document for texts in everyone.values() for document in texts], queries)
    seen = observed(session, trials)
    outcomes: dict[str, Bias | str] = {}
    answers, first = iter(seen["mixed", ""].queries), 0
    for language in languages:
        try:
            mixed = language.read(answers, first)
            known, alone = (language.read(iter(seen[kind, language.lang].queries)) for kind in ("known", "alone"))
            outcomes[language.lang] = language.bias(known, alone, mixed)
        except NotMeasurableError as error:
            outcomes[language.lang] = str(error)
        first += len(language.documents)
    return outcomes


def _with_probes(documents: Sequence[Document], terms: Collection[str]) -> list[Document]:
    first, second, third, *rest = documents
    probes = [Document(" ".join([MARKER, word, *terms]), first.lang) for word in (FILLER, MARKER)]
    moved = f"{first.text} {second.text}".split()
    # As many words go as the probes bring. A long piece may be a whole unspaced sentence.
    dropped = [at for at, word in enumerate(moved) if len(word) <= _LONGEST_WORD][: 2 * (len(terms) + 2)]
    kept = [word for at, word in enumerate(moved) if at not in dropped]
    return [*probes, Document(" ".join([third.text, *kept]), third.lang), *rest]


def _excerpts(documents: Sequence[Document], marker_terms: set[str]) -> list[str]:
    """Real text that is short enough for Lucene to store its length exactly, and has no n-gram of the marker."""
    excerpts = []
    for document in _spread(documents, _EXCERPTS):
        words, room = [], _EXCERPT_TOKENS
        for word in document.text.split(maxsplit=_EXCERPT_TOKENS)[:_EXCERPT_TOKENS]:
            kept = word if len(word) <= _LONGEST_WORD else word[:room]
            if room > 0 and not any(term in kept.lower() for term in marker_terms):
                words.append(kept)
                room -= 1 if len(word) <= _LONGEST_WORD else len(kept)
        excerpts.append(" ".join(words))
    return excerpts


def _spread(documents: Sequence[Document], most: int) -> tuple[Document, ...]:
    count = min(len(documents), most)
    return tuple(documents[number * len(documents) // count] for number in range(count))


def _vocabularies(session: Session, corpus: Mapping[str, Sequence[Document]]) -> dict[str, _Vocabulary]:
    """Each language's commonest stored terms, of those that a query can ask for, each apart from the others."""
    samples = {lang: Trial(_spread(documents, _DOCUMENTS_FOR_TERMS), ()) for lang, documents in corpus.items()}
    counts = {lang: _holders(samples[lang], seen) for lang, seen in observed(session, samples).items()}
    asked = {
        lang: Trial((made_up(lang, MARKER, 1, 1),), tuple(Query(text, lang, "any") for text in (MARKER, *held)))
        for lang, held in counts.items()
    }
    found = {}
    for lang, seen in observed(session, asked).items():
        marker, common = found[lang] = _Vocabulary(_terms_of(seen.queries[0], MARKER), {})
        taken = set(marker)
        for (term, count), answer in zip(counts[lang].items(), seen.queries[1:], strict=True):
            # A stemmer may cut a stem again, and the query would then be about another term.
            if term in (asked_terms := _terms_of(answer, term)) and not asked_terms & taken and len(common) < _TERMS:
                common[term] = count
                taken |= asked_terms
    return found


def _holders(trial: Trial, seen: Observation) -> dict[str, int]:
    """For the commonest terms, the documents that hold each. Words stand in where the engine shows no terms."""
    counts: Counter[str] = Counter()
    for document, stored in zip(trial.documents, seen.documents, strict=True):
        if isinstance(stored, Stored):
            fields = [plain_words(document.text.lower())] if stored.terms is None else stored.terms.values()
            counts.update({term for terms in fields for term in terms if term.split() == [term]})
    return dict(sorted(counts.items(), key=lambda item: (-item[1], item[0]))[:_CANDIDATES])


def _terms_of(answer: Answer | Refusal, text: str) -> set[str]:
    if isinstance(answer, Refusal):
        return set()
    return {text} if answer.terms is None else {term for terms in answer.terms.values() for term in terms}
