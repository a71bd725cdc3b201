"""Sets each query word beside a text that it should not have found, and asks the causes why it did."""

from functools import cached_property
from itertools import islice

from conformance.checks.causes.catalogue import FALSE_HIT_ORDER, first_cause
from conformance.checks.causes.cause import Cause
from conformance.checks.diagnosis.cuts import why_cut
from conformance.checks.diagnosis.failure import Failure
from conformance.checks.diagnosis.folds import lowercased, skeleton, without_digraphs, without_marks

_MOST_COMPARED = 500


class FalseHit:
    """A word of the query, and the text that it `found` without being in it.

    `loose` is the word without all that a careless fold removes, and `loose_others` has the same of the text's words.
    `alike` are those of them that then contain the query's word.
    """

    def __init__(self, failure: Failure, word: str) -> None:
        self.check, self.query, self.found = failure.check, failure.query, failure.document
        self.word, self.bare, self.is_legible = word, failure.query.words[word], failure.is_legible
        self.others = dict(islice(self.found.words.items(), _MOST_COMPARED))
        keeps_length = any("ー" in term for term in self.found.terms or ())
        self.loose = _loosest(self.bare, keeps_length)
        self.loose_others = {other: _loosest(bare, keeps_length) for other, bare in self.others.items()}
        self.alike = [other for other, loose in self.loose_others.items() if self.loose and self.loose in loose]

    @cached_property
    def cut(self) -> Cause | None:
        """Returns why the word, or one that is like it, was broken up."""
        of_others = (why_cut(self.found, other) for other in self.alike)
        return why_cut(self.query, self.word) or next(filter(None, of_others), None)

    @property
    def twin(self) -> str | None:
        """Returns the text's first word that a careless fold makes equal to the query's."""
        return next((other for other in self.alike if self.loose_others[other] == self.loose), None)

    @property
    def is_spelt_inside(self) -> bool:
        """Tells whether a word of the text contains the query's word, with no fold but that of case."""
        lang = self.check.lang
        return any(lowercased(self.word, lang) in lowercased(other, lang) for other in self.alike)

    @cached_property
    def terms(self) -> set[str]:
        """Returns the skeletons of the word's terms."""
        return {skeleton(term) for term in self.query.terms_of(self.word)}


def _loosest(bare: str, keeps_length: bool) -> str:
    """Removes what a careless fold also removes: every mark, and the sign of a long Japanese vowel."""
    loose = without_digraphs(without_marks(bare))
    return loose if keeps_length else loose.replace("ー", "")


def why_found(failure: Failure) -> Cause | None:
    if failure.missing:
        return None
    return next(filter(None, (_of_word(FalseHit(failure, word)) for word in failure.strangers)), None)


def _of_word(hit: FalseHit) -> Cause | None:
    return first_cause(lambda cause: cause.false_hit and cause.false_hit(hit), FALSE_HIT_ORDER)
