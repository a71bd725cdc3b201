"""How a target's inputs and locales work together."""

from collections.abc import Callable, Mapping, Sequence
from itertools import combinations, permutations

from msgspec.structs import replace

from conformance.checks.abilities.probing import Finding, Probe, Subject, are_found, is_found, scores
from conformance.checks.abilities.ranking import beyond, lead_of, rounded
from conformance.model.abilities import AbilityKey, Value
from conformance.model.plain_words import PLAIN_WORD, distinct_words
from conformance.model.trials import Answer, Document, LanguageRefusal, Query, Trial

# With more inputs, only the pairs with one of the first two are tried.
MOST_PAIRED = 12
Subjects = Mapping[str, Subject]


def weights(lang: str, inputs: Subjects) -> Probe:
    """Shows which input outranks which, for a word and for a phrase."""
    word, *phrase = distinct_words(3)
    texts = {"weight": word, "phrase-weight": " ".join(phrase)}
    documents = [subject.document(text) for text in texts.values() for subject in inputs.values()]
    answers = yield from scores(documents, [Query(text, lang) for text in texts.values()])
    findings = []
    for turn, (ability, found) in enumerate(zip(texts, answers, strict=True)):
        if found is None:
            findings += [Finding(ability, False, input=name) for name in inputs]
            continue
        numbers = {name: turn * len(inputs) + place for place, name in enumerate(inputs)}
        weakest = min((number for number in numbers.values() if number in found), key=found.__getitem__, default=-1)
        for name, number in numbers.items():
            lead = lead_of(found, number, [weakest])
            findings.append(Finding(ability, None if lead is None else rounded(1 + lead), input=name))
    return findings


def added_scores(lang: str, inputs: Subjects) -> Probe:
    """Shows whether a word in two inputs counts for more than in the better of them."""
    (word,) = distinct_words(1)
    names, pairs = list(inputs), _pairs(list(inputs))
    documents = [subject.document(word) for subject in inputs.values()]
    documents += [_in_two(lang, inputs[first], word, inputs[second], word) for first, second in pairs]
    (found,) = yield from scores(documents, [Query(word, lang)])
    leads: dict[str, list[float]] = {name: [] for name in names}
    for number, pair in enumerate(pairs, len(names)):
        if (lead := lead_of(found or {}, number, list(map(names.index, pair)))) is not None:
            for name in pair:
                leads[name].append(lead)
    # The best of an input's pairs, since a new input can then only raise it.
    return [Finding("adds-up", beyond(0, max(leads[name], default=None)), input=name) for name in names]


def shared_words(
    lang: str, inputs: Subjects, recorded: Sequence[AbilityKey], real_words: Callable[[], Sequence[str]]
) -> Probe:
    """Real words are tried on one pair. One that a single field cuts or drops can tie the whole query to one field."""

    def recorded_pairs(name: str) -> list[tuple[str, str]]:
        """A new input must not displace them."""
        listed = ((key.input or "", key.other or "") for key in recorded if key.name == name)
        return [pair for pair in listed if set(pair) <= inputs.keys()]

    first, second = distinct_words(2)
    pairs = list(dict.fromkeys([*_pairs(list(inputs)), *recorded_pairs("shares-words")]))
    query = Query(f"{first} {second}", lang)
    found = yield from are_found([(_in_two(lang, inputs[a], first, inputs[b], second), query) for a, b in pairs])
    is_shared: dict[tuple[str, str], Value] = dict(zip(pairs, found, strict=True))
    (is_or,) = yield from next(iter(inputs.values())).finds([(first, query.text)])
    counts: dict[tuple[str, str], Value] = {}
    for a, b in [] if is_or else recorded_pairs("shares-real-words") or [pair for pair in pairs if is_shared[pair]][:1]:
        words = real_words()
        documents = tuple(_in_two(lang, inputs[a], word, inputs[b], second) for word in words)
        (seen,) = yield [Trial(documents, tuple(Query(f"{word} {second}", lang) for word in words))]
        counts[a, b] = sum(isinstance(hit, Answer) and n in hit.scores for n, hit in enumerate(seen.queries)) or False
    return [
        Finding(name, values.get(pair), pair[1], pair[0])
        for name, values in (("shares-words", is_shared), ("shares-real-words", counts))
        for pair in combinations(sorted(inputs), 2)
    ]


def optional_inputs(lang: str, inputs: Subjects, nullable: Sequence[str]) -> Probe:
    """In SQL, one NULL can make a whole vector or condition NULL, and the row is then found by none of its texts."""
    query = Query(PLAIN_WORD, lang)
    usual = {name: subject.document(PLAIN_WORD) for name, subject in inputs.items()}
    without = {}
    for name, other in permutations(inputs, 2):
        if nulls := tuple(f for f in inputs[name].fields if f in nullable and f not in inputs[other].fields):
            without[name, other] = replace(usual[other], nulls=nulls)
    documents = [*usual.values(), *without.values()] if without else []
    hits = yield from are_found([(document, query) for document in documents])
    was_found = dict(zip(documents, hits, strict=True))
    outcomes: dict[str, list[bool]] = {name: [] for name in inputs}
    for (name, other), document in without.items():
        if was_found[usual[other]]:
            outcomes[name].append(was_found[document])
    return [Finding("optional", all(found) if found else None, input=name) for name, found in outcomes.items()]


def unsearched_fields(main: Subject, unsearched: Subjects) -> Probe:
    """A query that restricts only its first word to the searched fields lets the others count after all."""
    first, second = distinct_words(2)
    query = Query(f"{first} {second}", main.lang)
    documents = [_in_two(main.lang, main, first, subject, second) for subject in unsearched.values()]
    without, *found = yield from are_found([(document, query) for document in (main.document(first), *documents)])
    return [Finding("left-out", without or not hit, name) for name, hit in zip(unsearched, found, strict=True)]


def locales(main: Subject, others: Sequence[str]) -> Probe:
    """A text that is refused for its language shows nothing of how locales are kept apart."""
    trial = Trial((main.document(PLAIN_WORD),), tuple(Query(PLAIN_WORD, locale) for locale in dict.fromkeys(others)))
    observations = yield [trial] if others else []
    found = [
        is_found(seen.documents[0], answer)
        for seen in observations
        for answer in seen.queries
        if not any(isinstance(outcome, LanguageRefusal) for outcome in (seen.documents[0], answer))
    ]
    if not found:
        return [Finding("across-locales", None), Finding("one-locale", None)]
    return [Finding("across-locales", any(found)), Finding("one-locale", not any(found))]


def _pairs(names: Sequence[str]) -> list[tuple[str, str]]:
    first = set(names[:MOST_PAIRED] if len(names) <= MOST_PAIRED else names[:2])
    return [(one, other) for one, other in combinations(sorted(names), 2) if first & {one, other}]


def _in_two(lang: str, subject: Subject, text: str, other: Subject, other_text: str) -> Document:
    return Document.of(dict.fromkeys(subject.fields, text) | dict.fromkeys(other.fields, other_text), lang)
