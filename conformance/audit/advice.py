"""An audit's figures as plain words: which problem a target has, and what to do."""

from collections.abc import Iterator

from conformance.model.audit import Advice, Audit, ByLanguage
from conformance.model.errors import some_of

# Smaller differences are within what another sample of the corpus would give.
_LENGTH_RATIO, _IDF_GAIN, _METRIC_GAP, _LAGGING_MRR = 1.05, 0.1, 0.05, 0.15
_NAMED = 6
_FUSE = "Then join the languages' hits by rank, not by score, as `conformance.multilingual.Index` does."


def advice_on(audit: Audit, statistics_remedy: str, only_language: str | None) -> list[Advice]:
    apart = f"{statistics_remedy} {_FUSE}"
    if only_language:
        apart = f"Nothing, while the index holds only {only_language}. Before another language joins it: {apart}"
    problems = " ".join(_shared_statistics(audit, only_language))
    return [*([Advice(problem=problems, remedy=apart)] if problems else []), *_routing(audit)]


def _shared_statistics(audit: Audit, only_language: str | None) -> Iterator[str]:
    statistics = audit.statistics
    names = {"the document count": statistics.document_count, "the average length": statistics.average_length}
    if shared := " and ".join(name for name, scope in names.items() if scope == "shared"):
        if only_language:
            yield f"A second language would share {shared} with {only_language}."
        else:
            groups = "; ".join(some_of(group, _NAMED) for group in audit.sharing)
            yield f"Languages share {shared} ({groups}), so a score depends on the documents of other languages."
    if statistics.document_length == "shared":
        yield "A document in two languages counts as longer in each, and so scores lower."
    if lengths := audit.length_bias:
        best, worst = max(lengths, key=lengths.__getitem__), min(lengths, key=lengths.__getitem__)
        if (ratio := lengths[best] / lengths[worst]) >= _LENGTH_RATIO:
            yield f"For the same match, an average document in {best} scores {ratio:.2f} times one in {worst}."
    if word := next((word for word in audit.words_by_gain() if word.gain >= _IDF_GAIN), None):
        yield (
            f'Common words weigh too much: "{word.term}" has an IDF of {word.idf:.2f}, '
            f"and {word.idf_alone:.2f} among the documents in {word.lang} alone."
        )


def _routing(audit: Audit) -> Iterator[Advice]:
    if not (audit.mrr and audit.recall):
        return
    right = audit.mrr["right-locale"]
    best = max(right, key=right.__getitem__)
    if lagging := sorted((lang for lang in right if right[lang] < right[best] - _LAGGING_MRR), key=right.__getitem__):
        yield Advice(
            problem=f"With the right locale, MRR@10 is {right[best]:.2f} in {best} but "
            f"{some_of([f'{right[lang]:.2f} in {lang}' for lang in lagging], _NAMED)}.",
            remedy="Unless those queries are harder, suspect the analyzer: `conformance check` names its faults.",
        )
    if fall := _fall(audit.recall["right-locale"], audit.recall.get("wrong-locale")):
        yield Advice(
            problem=f"The locale acts as a filter: a wrong one takes recall@10 {fall}.",
            remedy="Search every language for every query, and let the locale lift its hits by only a few places.",
        )
    elif fall := _fall(right, audit.mrr.get("wrong-locale")):
        yield Advice(
            problem=f"The locale weighs too much: a wrong one takes MRR@10 {fall}.",
            remedy="Let the locale lift its hits by only a few places, and analyse the query for each language.",
        )
    if fall := _fall(right, audit.mrr.get("no-locale")):
        yield Advice(
            problem=f"A search with no locale ranks worse: it takes MRR@10 {fall}.",
            remedy="Search every language, and weigh each by the share of the query's words that its best hit holds.",
        )


def _fall(before: ByLanguage, after: ByLanguage | None) -> str | None:
    if not after:
        return None
    fallen = [lang for lang in before if before[lang] - after[lang] > _METRIC_GAP]
    if not fallen:
        return None
    worst = max(fallen, key=lambda lang: before[lang] - after[lang])
    others = [lang for lang in fallen if lang != worst]
    also = f", and lowers it in {some_of(others, _NAMED)}" if others else ""
    return f"from {before[worst]:.2f} to {after[worst]:.2f} in {worst}{also}"
