"""Hypothesis strategies that know the scripts, and seeded texts from them."""

from collections.abc import Callable, Sequence
from tempfile import TemporaryDirectory
from typing import TypeVar

import hypothesis
from hypothesis import strategies as st
from hypothesis.configuration import set_hypothesis_home_dir

from conformance.fuzz import alphabets
from conformance.fuzz.alphabets import Script
from conformance.fuzz.code_points import matching

T = TypeVar("T")
# Hypothesis mixes the larger numbers that it finds in any loaded source file into its examples. Small choices are
# beyond their reach, so a seed gives the same texts whatever else has been imported.
_WIDEST_CHOICE = 96
_LONG_WORD = (20, 40, 70, 130, 260)


def generated(count: int, seed: int, real_words: Sequence[str]) -> list[str]:
    """Hypothesis only generates here: it tests one example at a time, and an engine wants them in batches."""
    examples: list[str] = []

    @hypothesis.seed(seed)
    @hypothesis.settings(
        max_examples=count,
        database=None,
        deadline=None,
        derandomize=False,
        phases=[hypothesis.Phase.generate],
        suppress_health_check=list(hypothesis.HealthCheck),
        verbosity=hypothesis.Verbosity.quiet,
    )
    @hypothesis.given(texts(real_words))
    def collect(text: str) -> None:
        examples.append(text)

    # Even without a database it keeps caches, by default in the working folder.
    with TemporaryDirectory() as scratch:
        set_hypothesis_home_dir(scratch)
        try:
            collect()
        finally:
            set_hypothesis_home_dir(None)
    return examples


def texts(real_words: Sequence[str]) -> st.SearchStrategy[str]:
    """One to three words, which may each be of another script."""
    invented = st.one_of([_invented_words(script) for script in alphabets.SCRIPTS])
    plain = st.one_of(invented, _one_of(real_words))
    disturbed = st.builds(_inserted, plain, _oddities(), st.integers(-4, 4))
    mixed = st.builds(str.__add__, plain, plain)
    long = st.builds(lambda word, length: (word * length)[:length], plain, _one_of(_LONG_WORD))
    casings: list[Callable[[str], str]] = [str, str, str.upper, str.title]
    words = st.builds(lambda word, case: case(word), _any([plain, disturbed, disturbed, mixed, long]), _one_of(casings))
    gaps = _one_of([*alphabets.SPACES, " ", " ", "  ", "-", ", ", " - ", "\r\n"])
    return st.builds(str.join, gaps, st.lists(words, min_size=1, max_size=3))


def _invented_words(script: Script) -> st.SearchStrategy[str]:
    everyday = _one_of(script.letters + script.extras)
    letters = st.lists(_any([everyday, everyday, _one_of(matching(script.members))]), min_size=1, max_size=6)
    prefixes, suffixes = (
        _one_of(["", *affixes.split(), *[""] * len(affixes.split())]) for affixes in (script.prefixes, script.suffixes)
    )
    return st.builds(lambda prefix, stem, suffix: prefix + "".join(stem) + suffix, prefixes, letters, suffixes)


def _oddities() -> st.SearchStrategy[str]:
    stacked_marks = st.lists(_one_of(alphabets.STACKING_MARKS), min_size=1, max_size=4).map("".join)
    pools = [alphabets.CASING_SPECIALS, alphabets.JOINERS, alphabets.SYMBOLS, alphabets.WIDTH_FORMS, alphabets.ASTRAL]
    return st.one_of(stacked_marks, *map(_one_of, pools))


def _inserted(word: str, oddity: str, place: int) -> str:
    """A negative place counts from the end, which is -1."""
    index = place if place >= 0 else max(len(word) + 1 + place, 0)
    return word[:index] + oddity + word[index:]


def _any(weighted: list[st.SearchStrategy[T]]) -> st.SearchStrategy[T]:
    """Unlike `one_of`, it counts a strategy as often as it is listed."""
    return st.sampled_from(range(len(weighted))).flatmap(weighted.__getitem__)


def _one_of(items: Sequence[T]) -> st.SearchStrategy[T]:
    if len(items) <= _WIDEST_CHOICE:
        return st.sampled_from(list(items))
    digits = st.tuples(*[st.sampled_from(range(_WIDEST_CHOICE))] * 3)
    return digits.map(lambda d: items[(d[0] + _WIDEST_CHOICE * (d[1] + _WIDEST_CHOICE * d[2])) % len(items)])
