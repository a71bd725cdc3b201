"""The only place where backends meet checks."""

from collections import ChainMap, Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from fnmatch import fnmatchcase
from functools import cached_property, partial
from typing import Any

from msgspec import UNSET

from conformance.checks.abilities.probing import Subject
from conformance.checks.abilities.renames import InputsByLanguage, Renames, renamed_inputs
from conformance.checks.calibration import (
    QueryBehaviour,
)
from conformance.checks.causes.query import LOCALE_ANALYZER, SIDES_DIFFER
from conformance.checks.diagnosis.naming import name_causes
from conformance.checks.drift import drift_checks
from conformance.checks.excerpts import LONG_TEXT, cut_to_excerpts
from conformance.checks.experiments.naming import name_by_experiment
from conformance.checks.protected_searches import former_cases
from conformance.checks.stop_words import QueryWord
from conformance.checks.verdicts import sorted_terms
from conformance.config.foreign_errors import start_printing
from conformance.config.targets import Target
from conformance.model.abilities import SEARCHED, TRAP, AbilityKey, Value
from conformance.model.baseline import ProtectedRule
from conformance.model.cases import Case
from conformance.model.caveats import Caveat, with_guessed_keys
from conformance.model.errors import ConformanceError, shown_path, some_of, suggestion
from conformance.model.explanation import Stage, StagesByField
from conformance.model.plain_words import PLAIN_WORD
from conformance.model.result import CauseAdvice, Check, Declaration, Ignored, TargetResult
from conformance.model.rule_lists import ProtectedList
from conformance.model.snapshot import Recording
from conformance.model.trials import DeclaredParity, Document, Engine, Observation, Query, Refusal, Stored, Trial
from conformance.plugin.faults import reporting_faults
from conformance.plugin.preparation import Prepared, expect_to_prepare, texts_of
from conformance.plugin.protocol import Backend
from conformance.plugin.registry import backend_for
from conformance.plugin.waivers import WaiverSettings
from conformance.process.progress import Progress
from conformance.process.signals import stop_signals_raised
from conformance.run.abilities import AbilityFinder
from conformance.run.advice import Adviser
from conformance.run.case_runner import CaseRunner
from conformance.run.definition import DefinitionRules
from conformance.run.each_input import EachInput
from conformance.run.inputs import TargetInputs
from conformance.run.word_lists import ListsRun, WordLists


class Session:
    """One target: validated when it is made, and on its engine inside `with session.running():`."""

    engine: Engine
    _experiments_fault: str | None = None

    def __init__(self, target: Target) -> None:
        start_printing(target.environment)
        self.target = target
        with self.reporting_faults():
            self.backend: Backend[Any] = backend_for(target)
            self.deployed = self.backend.deployed()
        self.inputs = TargetInputs(self.backend, self.observe)
        self._definition_rules = DefinitionRules(self.backend, self.inputs)
        new_runner = partial(CaseRunner, self.backend, self.observe, self.parity)
        self._plain = new_runner()
        self._each_input = EachInput(self.inputs, self._plain, new_runner)

    @contextmanager
    def running(self, *, only_searches: bool = False) -> Iterator["Session"]:
        """Scratch space is removed on the way out: after an error, Ctrl-C and SIGTERM too."""
        if self.deployed and not only_searches:
            raise ConformanceError(
                "the target is read-only, and this command indexes documents; `conformance measure` takes it",
                self.target.location,
            )
        start_printing(self.target.environment)
        with stop_signals_raised():
            try:
                with self.reporting_faults():
                    self.backend.require_libraries()
                    self.engine = self.backend.start()
                yield self
            finally:
                with self.reporting_faults():
                    self.backend.close()

    def check(
        self,
        cases: Sequence[Case],
        progress: Progress | None = None,
        *,
        diagnose: bool = True,
        mirrored: bool = True,
        whole: bool = False,
        each_input: bool = False,
        in_input: str | None = None,
    ) -> list[Check]:
        """Every check of these cases, in their order, before any baseline. A diagnosis costs more than its check.

        Unless `mirrored`, the `parity` and `self` checks are left out. The user's own cases are always sent `whole`.
        Once diagnosed, a long document may be cut to an excerpt. With `each_input`, a plain text runs in each input
        alone, and has checks of its own there. With `in_input`, it runs in that one alone.
        """
        with self.reporting_faults():
            if in_input is None:
                shares = self._each_input.shares(cases, spread=each_input)
            else:
                shares = self._each_input.shares_in(in_input, cases)
        checks: list[Check] = []
        done, total = 0, sum(len(share.cases) for share in shares)
        report = progress or (lambda *_: None)
        report(self.target.name, done, total)
        for share in shares:
            for count, batch in share.runner.batches(share.cases, mirrored=mirrored, whole=whole):
                with self.reporting_faults():
                    self._definition_rules.judge_acceptance(batch)
                if diagnose:
                    self._diagnose(batch, share.runner, are_own=whole)
                checks += share.label(batch)
                report(self.target.name, done := done + count, total)
        if len(shares) > 1:
            order = {case.id: number for number, case in enumerate(cases)}
            checks.sort(key=lambda check: order[check.case])
        self._require_declared_fields(checks)
        if diagnose:
            self.adviser.study(checks)
            cut_to_excerpts(checks)
        return checks

    def definition_cases(
        self,
        cases: Iterable[Case] = (),
        protected: Iterable[ProtectedRule] = (),
        lists: Sequence[ProtectedList] | None = None,
    ) -> list[Case]:
        """The cases that the running target's own definition gives, or gave and are `protected`, the ignored ones too.

        They are in the languages that it lists. `all` stands for the languages of `cases`. With the baseline's `lists`,
        each input has the cases of its own rules.
        """
        rules, languages = self._definition_rules, {case.lang for case in cases}
        with self.reporting_faults():
            current = rules.cases(languages, lists)
        return [*current, *(case for case in former_cases(protected, current) if self.serves(case))]

    def word_lists(
        self,
        cases: Iterable[Case],
        recorded: Sequence[ProtectedList],
        wants: Callable[[str], bool],
        renames: Renames,
        *,
        update: bool,
    ) -> ListsRun:
        """Runs the `recorded` rules that have changed or, for an `update`, finds out what today's rules do."""

        def is_run(lang: str, case_id: str) -> bool:
            return wants(case_id) and not self.ignoring(case_id, lang)

        with self.reporting_faults():
            lists = WordLists(self.backend, self._definition_rules, self.observe, is_run)
            return lists.run({case.lang for case in cases}, recorded, renames, update=update)

    def word_rule_cases(self, cases: Iterable[Case]) -> list[Case]:
        """Returns the cases of the target's synonyms, stem overrides and mappings that a change has to keep passing."""
        with self.reporting_faults():
            return self._definition_rules.word_rule_cases({case.lang for case in cases})

    def serves(self, case: Case) -> bool:
        return bool(self.target.listed_as(case.lang) and self.target.listed_as(case.locale))

    def ignoring(self, case_id: str, lang: str) -> tuple[str, str] | None:
        """The glob and reason under which the target leaves this case out."""
        globs: dict[str, str] = self.backend.settings(lang).ignore
        return next(((glob, reason) for glob, reason in globs.items() if fnmatchcase(case_id, glob)), None)

    def runs(self, case: Case) -> bool:
        return self.serves(case) and not self.ignoring(case.id, case.lang)

    def parity(self, lang: str) -> DeclaredParity:
        return self.backend.parity_in_effect(lang)

    def live_sources(self) -> list[str]:
        with self.reporting_faults():
            return sorted(set(self.backend.live_sources()))

    def any_word_hits(self, lang: str) -> bool:
        """Whether the query has turned out to be an OR."""
        return self._behaviours[lang].any_word_hits

    def calibrate(self, languages: Iterable[str]) -> None:
        """Proves that plain words work in each language, and learns how its query behaves."""
        self._plain.calibrate(languages)

    def stop_words(self, words: Iterable[QueryWord]) -> set[QueryWord]:
        """Gives those of these words that the engine leaves out."""
        return self._plain.stop_words(words)

    def abilities(self, cases: Iterable[Case] = (), recorded: Collection[AbilityKey] = ()) -> dict[AbilityKey, Value]:
        """Finds out what the search can do, in the languages that it lists. `all` stands for those of `cases`."""
        finder, languages = AbilityFinder(self.backend, self.inputs, self.observe), {case.lang for case in cases}
        only_inputs = all(self.ignoring(f"{TRAP}/{lang}/*", lang) for lang in self.backend.configured)
        with self.reporting_faults():
            found = finder.find(languages, recorded, only_inputs=only_inputs)
        return {key: value for key, value in found.items() if self.keeps(key)}

    def renamed_inputs(self, recorded: InputsByLanguage) -> Renames:
        """Gives the new name of each recorded input that seems to have one."""
        served = [lang for lang in recorded if self.target.listed_as(lang)]
        with self.reporting_faults():
            return renamed_inputs(recorded, self.inputs.as_abilities(served))

    def keeps(self, ability: AbilityKey) -> bool:
        """Tells whether an ability is not ignored. An input never is: the baseline holds only those it knows."""
        is_served = self.target.listed_as(ability.lang)
        return ability.name == SEARCHED or not (is_served and self.ignoring(ability.case_id, ability.lang))

    def has_untested_inputs(self, cases: Iterable[Case]) -> bool:
        """Tells whether plain texts of these cases run in one place, though the target has several inputs."""
        languages = set() if self.target.since_edition_3 else {case.lang for case in cases if not case.names_fields}
        with self.reporting_faults():
            return any(len(self.backend.inputs(lang)) > 1 for lang in sorted(languages))

    def document_in(self, text: str, lang: str, input_name: str | None) -> Document:
        """Gives the document with which a case's plain text was run in an input."""
        inputs = self.inputs.of(lang) if input_name else []
        return next(
            (found.subject.document(text) for found in inputs if found.name == input_name), Document(text, lang)
        )

    @property
    def _behaviours(self) -> Mapping[str, QueryBehaviour]:
        return ChainMap(*(runner.behaviours for runner in self._each_input.runners()))

    def observe(self, trials: Iterable[Trial]) -> dict[Trial, Observation]:
        """Run each distinct trial through the application's `prepare_*` code and the engine."""
        with self.reporting_faults():
            distinct = dict.fromkeys(trials)
            expect_to_prepare(texts_of(distinct), self.backend)
            prepared = {trial: Prepared(trial, self.backend) for trial in distinct}
            sent = list(dict.fromkeys(ready.trial for ready in prepared.values() if ready.trial))
            seen = list(self.backend.observe(sent)) if sent else []
            if [(len(t.documents), len(t.queries)) for t in sent] != [(len(o.documents), len(o.queries)) for o in seen]:
                raise ConformanceError("the backend did not answer for every document and query")
        answers = dict(zip(sent, seen, strict=True))
        return {trial: ready.observation(answers) for trial, ready in prepared.items()}

    def record(self, cases: Sequence[Case]) -> list[Recording]:
        """The index-time terms of each text of these cases, for a snapshot. Long built-in ones are left out."""
        by_id = {(c.id, text): (c, text) for c in cases for text in c.texts if c.location or len(text) <= LONG_TEXT}
        # Inputs with different rules may each have a case of one id.
        texts = [(case, text, inputs) for case, text in by_id.values() for inputs in self._recorded_together(case)]
        stored = self.store([Subject(case.lang, inputs).document(text) for case, text, inputs in texts])
        recordings = []
        for (case, text, inputs), outcome in zip(texts, stored, strict=True):
            if isinstance(outcome, Refusal) and outcome.kind == "error":
                raise ConformanceError(self.target.redact(f"{case.id}: {outcome.reason}"), self.target.location)
            if terms := sorted_terms(outcome):
                recordings.append(
                    Recording(
                        target=self.target.name,
                        case=case.id,
                        trap=case.trap,
                        lang=case.lang,
                        text=text,
                        inputs=inputs,
                        terms=terms,
                    )
                )
        return recordings

    def drift(self, recordings: Sequence[Recording]) -> list[Check]:
        today = self.store([Subject(one.lang, one.inputs).document(one.text) for one in recordings])
        pairs = zip(recordings, today, strict=True)
        checks = [check for pair in pairs for check in drift_checks(self.target.name, *pair)]
        self._name_causes(checks)
        self.adviser.study(checks)
        return checks

    def describe(self, cases: Iterable[Case] = ()) -> TargetResult:
        """The target as reports show it, with the parity and the ignored cases among `cases`."""
        target = self.target
        described = TargetResult(
            name=target.name, backend=target.backend, file=shown_path(target.location.path), line=target.location.line
        )
        described.is_read_only = bool(self.deployed) or UNSET
        if not hasattr(self, "engine"):
            return described
        described.engine_version = self.engine.version
        described.query_terms_from = self.engine.query_terms_from
        described.inputs = self.inputs.described()
        described.details = dict(self.engine.details)
        described.caveats = self._caveats() or UNSET
        waiving = [keys for keys in self.backend.configured.values() if isinstance(keys, WaiverSettings)]
        described.notes = [*self.engine.notes, *dict.fromkeys(note for keys in waiving for note in keys.waiver_notes())]
        if self._experiments_fault:
            described.notes.append(f"Some causes were read from terms alone: {self._experiments_fault}")
        if unfound := dict.fromkeys(found.name for found in described.inputs if not found.takes):
            described.notes.append(f"No word is found in {some_of(list(unfound))}, so no case runs there.")
        if either := sorted(lang for lang, behaviour in self._behaviours.items() if behaviour.any_word_hits):
            how = "Built-in cases are asked a word at a time, and your own are sent whole."
            described.notes.append(f"The query is an OR in {', '.join(either)}. {how}")
        for lang in sorted(self._behaviours):
            parity = self.parity(lang)
            same = next((d for d in described.parity if (d.parity, d.reason) == (parity.parity, parity.reason)), None)
            if same:
                same.languages.append(lang)
            elif parity.parity != "identical":
                described.parity.append(Declaration(languages=[lang], parity=parity.parity, reason=parity.reason))
        ignored = Counter(self.ignoring(case.id, case.lang) for case in cases if self.serves(case))
        described.ignored = [Ignored(glob=key[0], reason=key[1], cases=count) for key, count in ignored.items() if key]
        return described

    def _caveats(self) -> list[Caveat]:
        configured = self.backend.configured
        with self.reporting_faults():
            caveats = dict.fromkeys(filter(None, map(self.backend.caveat, configured)))
        guessed = dict.fromkeys(key for settings in configured.values() for key in settings.guessed)
        return with_guessed_keys(list(caveats), list(guessed))

    def stages(self, text: Document | Query) -> tuple[list[Stage], StagesByField]:
        """What the application's `prepare_*` code makes of a text, and then the engine's own stages."""
        with self.reporting_faults():
            if isinstance(text, Document):
                name, code = "prepare_document", self.backend.settings(text.lang).prepare_document
                ready: Document | Query | Refusal = self.backend.prepared(text)
            else:
                name, code = "prepare_query", self.backend.settings(text.locale).prepare_query
                ready = self.backend.prepared(text)
            if isinstance(ready, Refusal):
                return [], {}
            return [Stage(name, ready.text)] if code else [], self.backend.stages(ready)

    def advice(self, checks: Iterable[Check]) -> list[CauseAdvice]:
        """For `Result.causes`: what each cause of this target's failures means, and what mends it on this backend."""
        return self.adviser.advice(checks)

    @cached_property
    def adviser(self) -> Adviser:
        return Adviser(self)

    def _recorded_together(self, case: Case) -> list[tuple[str, ...]]:
        """Inputs that differ are recorded apart, since one could hide another's drift in a field that they share."""
        if not (self.target.since_edition_3 or case.names_fields):
            return [()]
        with self.reporting_faults():
            groups = self.inputs.alike(case.lang)
        return [tuple(name for found in group for name in found.subject.fields) for group in groups]

    def store(self, documents: Sequence[Document]) -> list[Stored | Refusal]:
        """Indexes each document alone, and gives its terms."""
        trials = [Trial((document,), ()) for document in documents]
        seen = self.observe(trials)
        return [self._without_secrets(seen[trial].documents[0], trial.documents[0].text) for trial in trials]

    def _without_secrets(self, stored: Stored | Refusal, text: str) -> Stored | Refusal:
        """A snapshot is committed."""
        if isinstance(stored, Refusal) or stored.terms is None:
            return stored
        return Stored(
            {field: self.target.environment.redact_terms(terms, text) for field, terms in stored.terms.items()}
        )

    def _diagnose(self, checks: list[Check], runner: CaseRunner, *, are_own: bool) -> None:
        self._name_causes(checks)
        try:
            with self.reporting_faults():
                name_by_experiment(checks, runner.observe, always=are_own)
                self._definition_rules.name_synonym_causes(check for check in checks if are_own or check.file)
        except ConformanceError as error:  # A cause never changes a verdict.
            self._experiments_fault = error.message

    def _name_causes(self, checks: list[Check]) -> None:
        name_causes(checks)
        for check in checks:
            # The terms show only that the sides differ. The keys show that the locale chose the query's side.
            if check.locale and check.cause == SIDES_DIFFER.name:
                settings = self.backend.settings
                if settings(check.lang) != settings(check.locale):
                    check.cause = LOCALE_ANALYZER.name

    def _require_declared_fields(self, checks: list[Check]) -> None:
        fields = {field for check in checks for field in check.index_terms or ()}
        for lang in {check.lang for check in checks} if fields else ():
            declared = self.backend.settings(lang).parity
            if not isinstance(declared, dict) or not declared or fields & declared.keys():
                continue
            searched = fields | self._fields_of_every_input(lang)  # The cases may fill only some inputs.
            if searched.isdisjoint(declared):
                name = next(iter(declared))
                raise ConformanceError(
                    f"`parity` names the field `{name}`, which is not searched; {suggestion(name, sorted(searched))}",
                    self.target.keys(lang)["parity"].location,
                )

    def _fields_of_every_input(self, lang: str) -> set[str]:
        stored = self.store([found.subject.document(PLAIN_WORD) for found in self.inputs.of(lang)])
        return {field for outcome in stored for field in sorted_terms(outcome) or ()}

    def reporting_faults(self) -> AbstractContextManager[None]:
        return reporting_faults(self.target)
