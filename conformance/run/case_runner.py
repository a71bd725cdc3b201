"""Runs cases with their plain texts written to one place: one input, or wherever the target's keys put a text."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from conformance.checks.abilities.probing import Observe, Subject, are_found, run_in_step
from conformance.checks.calibration import (
    QueryBehaviour,
    behaviour,
    calibration_trials,
    is_filtered_out,
    joins_words,
    native_behaviour,
    native_trials,
    space_trial,
)
from conformance.checks.empty_hits import flag_empty_hits
from conformance.checks.plan import Plan, unusual_spaces
from conformance.checks.stop_words import QueryWord, is_stop_word, stop_word_trials
from conformance.checks.verdicts import Judge, doubted_words, rematches
from conformance.config.case_files import load_cases
from conformance.model.cases import Case
from conformance.model.errors import ConformanceError
from conformance.model.plain_words import PLAIN_WORD
from conformance.model.result import Check
from conformance.model.trials import DeclaredParity, Document, Observation, Query, Trial
from conformance.plugin.faults import reporting_faults
from conformance.plugin.protocol import Backend

CASES_PER_BATCH = 1_000


class CaseRunner:
    """`subject_of` says where each language's texts go. Unless that `is_main`, plain words may fail there."""

    def __init__(
        self,
        backend: Backend[Any],
        observe: Observe,
        parity: Callable[[str], DeclaredParity],
        subject_of: Callable[[str], Subject] = Subject,
        *,
        is_main: bool = True,
    ) -> None:
        self.backend = backend
        self.behaviours: dict[str, QueryBehaviour] = {}
        self._observe = observe
        self._parity = parity
        self._subject_of = cache(subject_of)
        self._is_main = is_main
        self._tried_spaces: set[tuple[str, str]] = set()
        self._is_stop_word: dict[QueryWord, bool] = {}

    def batches(self, cases: Sequence[Case], *, mirrored: bool, whole: bool) -> Iterator[tuple[int, list[Check]]]:
        """Gives the number of cases in each batch, with its checks."""
        self.calibrate(lang for case in cases for lang in (case.lang, case.locale))
        self._calibrate_spaces(cases)
        apart = self._locales_kept_apart(cases)
        for start in range(0, len(cases), CASES_PER_BATCH):
            batch = cases[start : start + CASES_PER_BATCH]
            plans = [self._plan(case, mirrored, whole, apart) for case in batch]
            seen = self.observe(trial for plan in plans for trial in plan.trials())
            seen |= self.observe([trial for plan in plans for trial in rematches(plan, seen)])
            stop_words = self.stop_words(word for plan in plans for word in doubted_words(plan, seen))
            checks: list[Check] = []
            for plan in plans:
                gates_should = self.backend.settings(plan.case.lang).gate == "should"
                parity, fields = self._parity(plan.case.lang), self._subject_of(plan.case.lang).fields
                checks += Judge(self.backend.target.name, plan, seen, stop_words, parity, gates_should, fields).checks()
            flag_empty_hits([check for check in checks if check.file and self._may_skip_words(check)], self.observe)
            yield len(batch), checks

    def observe(self, trials: Iterable[Trial]) -> dict[Trial, Observation]:
        placed = {trial: self._placed(trial) for trial in trials}
        seen: Mapping[Trial, Observation] = self._observe(placed.values())
        return {trial: seen[sent] for trial, sent in placed.items()}

    def any_word_hits(self, lang: str) -> bool:
        """Tells whether the query has turned out to be an OR."""
        return self.behaviours[lang].any_word_hits

    def _placed(self, trial: Trial) -> Trial:
        if not any(self._subject_of(document.lang).fields for document in trial.documents):
            return trial
        documents = (d if d.fields else self._subject_of(d.lang).document(d.text) for d in trial.documents)
        return replace(trial, documents=tuple(documents))

    def _plan(self, case: Case, mirrored: bool, whole: bool, apart: set[tuple[str, str]]) -> Plan:
        """A synonym makes the sides differ by design, and one of several words means nothing a word at a time."""
        known = self.behaviours[case.locale]
        if case.derived_from or case.fields:
            return Plan(case, known, mirrored=False, whole=True)
        if (case.lang, case.locale) in apart and case.location is None:
            return Plan(case, known, mirrored=False, obstacle="the target searches one locale at a time")
        is_whole, is_new = whole or case.location is not None, self.backend.target.since_edition_3
        return Plan(case, known, mirrored=mirrored, whole=is_whole, since_edition_3=is_new)

    def _locales_kept_apart(self, cases: Iterable[Case]) -> set[tuple[str, str]]:
        """Gives each language and locale of the `routing` cases between which not even a plain word is found."""
        routed = (case for case in cases if case.trap == "routing" and case.locale != case.lang)
        pairs = sorted({(c.lang, c.locale) for c in routed if self.backend.settings(c.lang).gate != "should"})
        if not (pairs and self.backend.target.since_edition_3):
            return set()
        probe = are_found([(Document(PLAIN_WORD, lang), Query(PLAIN_WORD, locale)) for lang, locale in pairs])
        (found,) = run_in_step({None: probe}, self.observe).values()
        return {pair for pair, is_found in zip(pairs, found, strict=True) if not is_found}

    def _may_skip_words(self, check: Check) -> bool:
        """An application's query may require both of two words and not all of five, so calibration cannot tell."""
        locale = check.locale or check.lang
        is_own_query = not self.backend.builds_query(locale) and self.backend.splits_query(locale)
        return is_own_query or self.any_word_hits(locale)

    def calibrate(self, languages: Iterable[str]) -> None:
        """Prove that plain words work in each language, and learn how its query behaves."""
        new = {lang: calibration_trials(lang) for lang in sorted(set(languages) - self.behaviours.keys())}
        seen = self.observe(trial for trials in new.values() for trial in trials)
        builtin = cache(lambda: load_cases(["builtin"], Path()))
        for lang, trials in new.items():
            plain = [seen[trial] for trial in trials]
            # A target that filters by the query's detected language takes the plain word for another language's.
            native = list(self.observe(native_trials(lang, builtin())).values()) if is_filtered_out(plain) else []
            with reporting_faults(self.backend.target):
                builds_query = self.backend.builds_query(lang)
                self.behaviours[lang] = native_behaviour(native, builds_query) or self._behaviour(lang, plain)
                if not self.backend.splits_query(lang):
                    self.behaviours[lang] = self.behaviours[lang]._replace(any_word_hits=False)

    def _behaviour(self, lang: str, plain: list[Observation]) -> QueryBehaviour:
        try:
            return behaviour(lang, plain, self.backend.builds_query(lang))
        except ConformanceError:
            if self._is_main:
                raise
            return QueryBehaviour(modes=frozenset({"all"}))  # Its cases will show what is wrong.

    def _calibrate_spaces(self, cases: Iterable[Case]) -> None:
        """Learn at which of these cases' spaces an OR splits, since it is then asked a word at a time."""
        by_word = (case for case in cases if self.any_word_hits(case.locale))
        spaces = {(case.locale, space) for case in by_word for space in unusual_spaces(case)}
        trials = {key: space_trial(*key) for key in sorted(spaces - self._tried_spaces)}
        seen = self.observe(trials.values())
        self._tried_spaces |= spaces
        for (locale, space), trial in trials.items():
            if joins_words(seen[trial]):
                known = self.behaviours[locale]
                self.behaviours[locale] = known._replace(joiners=known.joiners | {space})

    def stop_words(self, words: Iterable[QueryWord]) -> set[QueryWord]:
        """Those of these words that the engine leaves out."""
        wanted = dict.fromkeys(words)
        new = [word for word in wanted if word not in self._is_stop_word]
        seen = self.observe(trial for word in new for trial in stop_word_trials(word))
        self._is_stop_word |= {word: is_stop_word(word, seen) for word in new}
        return {word for word in wanted if self._is_stop_word[word]}
