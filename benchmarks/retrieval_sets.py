"""The public retrieval sets under $CONFORMANCE_SHARED, and the corpora and queries that are made from them."""

import random
from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

import regex

from conformance.corpus.documents import read_corpus
from conformance.corpus.judgements import read_judgements
from conformance.model.corpus import CorpusOptions
from conformance.reference import analyzer

XQUAD = tuple(f"xquad-{lang}" for lang in ("en", "de", "es", "ro", "tr", "vi", "ru", "el", "ar", "hi", "th", "zh"))
OTHERS = ("piaf-fr", "heq-he", "jsquad-ja", "kluenli-ko")
_SHORT_WORDS = 3
_NAME = regex.compile(r"(?<=\S )\p{Lu}\p{L}+(?: \p{Lu}\p{L}+)*")
_SKEW = 12


class Question(NamedTuple):
    text: str
    lang: str
    answer: str


class Collection(NamedTuple):
    documents: list[dict[str, str]]
    questions: list[Question]

    @property
    def languages(self) -> list[str]:
        return list(dict.fromkeys(document["lang"] for document in self.documents))

    def sample(self, per_language: int | None) -> "Collection":
        by_language = defaultdict(list)
        for question in self.questions:
            by_language[question.lang].append(question)
        chance = random.Random(1)
        drawn = [chance.sample(own, min(len(own), per_language or len(own))) for own in by_language.values()]
        return self._replace(questions=[question for own in drawn for question in own])

    def skewed(self) -> "Collection":
        """All of the first language, and another twelfth of the paragraphs from each of the rest."""
        kept = []
        for turn, lang in enumerate(self.languages):
            own = [document for document in self.documents if document["lang"] == lang]
            kept += own[turn::_SKEW] if turn else own
        ids = {document["_id"] for document in kept}
        return Collection(kept, [question for question in self.questions if question.answer in ids])

    def short(self) -> "Collection":
        """Each question cut to its three rarest words among those that its language's documents hold."""
        counts = Counter(
            (document["lang"], word)
            for document in self.documents
            for word in set(analyzer(document["lang"]).query_terms(document["text"], "exact"))
        )
        questions = []
        for question in self.questions:
            terms = dict.fromkeys(analyzer(question.lang).query_terms(question.text, "exact"))
            known = sorted((w for w in terms if counts[question.lang, w]), key=lambda w: counts[question.lang, w])
            questions.append(question._replace(text=" ".join(known[:_SHORT_WORDS])))
        return self._replace(questions=[question for question in questions if question.text])

    def names(self) -> "Collection":
        """The names in each question that its paragraph holds too, letter for letter.

        A name is what the English question capitalises after its first word, so German nouns do not count.
        """
        texts = {document["_id"]: document["text"] for document in self.documents}
        english = {name for q in self.questions if q.lang == "en" for name in _NAME.findall(q.text)}
        questions = []
        for question in self.questions:
            found = [n for n in _NAME.findall(question.text) if n in english and n in texts[question.answer]]
            questions.append(question._replace(text=" ".join(found)))
        return self._replace(questions=[question for question in questions if question.text])


def load(shared: Path, names: tuple[str, ...]) -> Collection:
    documents, questions = [], []
    for folder in (shared / "data/retrieval" / name for name in names):
        documents += [{"_id": d.id, "text": d.text, "lang": d.lang} for d in read_corpus(folder, CorpusOptions())]
        questions += [Question(text, lang, answer) for text, lang, (answer,) in read_judgements(folder).queries]
    return Collection(documents, questions)
