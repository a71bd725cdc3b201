"""One side of a comparison, in a process of its own: the two may have different code under the same names."""

import sys
from collections.abc import Iterator, Mapping, Sequence, Set
from functools import partial
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from conformance.checks.abilities.probing import Subject
from conformance.checks.abilities.verdicts import Abilities
from conformance.compare.searches import CorpusAnswers, search_corpus
from conformance.compare.words import Terms
from conformance.config.configuration import Config
from conformance.config.targets import Target
from conformance.corpus.inputs import InputNames, input_names
from conformance.corpus.log.reading import LoggedSearch
from conformance.corpus.logged_searches import LogMode
from conformance.corpus.placement import Placement, TextChoice
from conformance.corpus.stored import read_stored
from conformance.diff import old_code
from conformance.diff.old_files import Watch
from conformance.diff.revision import Export
from conformance.languages.tags import served_as
from conformance.model.abilities import AbilityKey, Value
from conformance.model.cases import Case
from conformance.model.corpus import CorpusDocument, CorpusOptions
from conformance.model.errors import ConformanceError
from conformance.model.result import Check, TargetResult
from conformance.model.trials import Answer, Document, Query, Stored, TermsByField, Trial
from conformance.plugin.entry_points import backend_entry_points
from conformance.plugin.protocol import Backend
from conformance.plugin.registry import backend_type
from conformance.process.children import Died, run_in_child
from conformance.process.progress import Progress
from conformance.run.selection import AbilitySelection, DerivedSelection
from conformance.run.session import Session

_TEXTS_AT_ONCE = 1_000


class Setup(NamedTuple):
    """A configuration, which lies in `export` if it is a revision's. `label` names it for the user.

    Today's side has an `overlay`, since an installed copy of the application may be older than the working tree.
    Both sides get today's `edition`, so that they are asked in the same way.
    """

    config: Path
    label: str
    export: Export | None = None
    overlay: Path | None = None
    edition: int | None = None


class CorpusWork(NamedTuple):
    """`path` has the `size` documents. The terms of `words` are wanted on both sides, those of `sample` as indexed.

    `earlier` is where the old side wrote the text column.
    """

    path: Path
    size: int
    words: list[Document]
    sample: list[Document]
    searches: list[LoggedSearch]
    mode: LogMode
    options: CorpusOptions = CorpusOptions()
    earlier: Mapping[str, TextChoice] | None = None


class Work(NamedTuple):
    cases: list[Case]
    derived_selection: DerivedSelection | None = None
    corpus: CorpusWork | None = None
    each_input: bool = False
    ability_selection: AbilitySelection | None = None
    names_inputs: bool = False
    diagnoses: bool = False


class SideResult(NamedTuple):
    """`derived` are the cases that this side's definition added, and `ignored` those that it would not have run.

    `opened` are the files that a revision's Python code read, and `live` what the definition took from a server.
    `indexed` has the terms of each text when it stands in all the `inputs` of its language.
    """

    described: TargetResult
    checks: list[Check]
    derived: list[Case]
    ignored: set[str]
    terms: dict[Document, Terms]
    answers: CorpusAnswers | None = None
    opened: Set[Path] = frozenset()
    live: Sequence[str] = ()
    indexed: Mapping[Document, TermsByField] = {}
    inputs: Mapping[str, Sequence[str]] = {}
    abilities: Mapping[AbilityKey, Value] = {}
    input_names: InputNames = InputNames()
    choices: Mapping[str, TextChoice] = {}
    notices: Sequence[str] = ()


def observe(setup: Setup, target: str, work: Work, progress: Progress | None) -> SideResult:
    """Runs one side in a child process, and raises whatever kept it from a result."""

    def labelled(step: str, done: int, total: int) -> None:
        if progress:
            progress(f"{setup.label}: {step}", done, total)

    result = run_in_child(partial(_run_side, setup, target, work), labelled)
    if isinstance(result, SideResult):
        return result
    fault = f"the target's {result.how}" if isinstance(result, Died) else result
    raise ConformanceError(f"in {setup.label}: {as_in_working_tree(fault, setup.export)}")


def is_read_only(setup: Setup, target: Target) -> bool:
    """Asks in a child process, since a target's keys may import the application's code."""
    if target.backend not in backend_entry_points() or backend_type(target.backend).deployed is Backend.deployed:
        return False
    return run_in_child(partial(_is_read_only, setup, target.name), None) is True


def _is_read_only(setup: Setup, target: str, _progress: Progress) -> bool:
    try:
        return bool(Session(*Config(setup.config, setup.edition).targets([target])).deployed)
    except ConformanceError:  # Its run will say so.
        return False


def as_in_working_tree(message: str, export: Export | None) -> str:
    """The temporary folder will be gone when the message is read."""
    return message.replace(f"{export.folder}/", "") if export else message


def _run_side(setup: Setup, target: str, work: Work, progress: Progress) -> SideResult | str:
    """Returns the result, or the fault. It redirects imports for good, so call it only in a child process."""
    sys.dont_write_bytecode = True
    faults: list[str] = []
    opened: set[Path] = set()
    if setup.export:
        old_code.enter(setup.export)
        watch = Watch(setup.export)
        faults, opened = watch.faults, watch.opened
    elif setup.overlay:
        old_code.prefer(setup.overlay)
    try:
        with Session(*Config(setup.config, setup.edition).targets([target])).running() as session:
            seen = _observed(session, work, progress)
    except ConformanceError as error:
        return faults[0] if faults else str(error)
    return faults[0] if faults else seen._replace(opened=set(opened))


def _observed(session: Session, work: Work, progress: Progress) -> SideResult:
    if work.names_inputs:
        return SideResult(session.describe(), [], [], set(), {}, input_names=input_names(session))
    derived: list[Case] = []
    if wanted := work.derived_selection:
        given = {case.id for case in work.cases}
        of_rules = session.definition_cases(wanted.examples, lists=() if work.each_input else None)
        derived = [c for c in of_rules if wanted.wants(c.id) and c.id not in given]
    cases = [_in_known_inputs(session, case) for case in (*work.cases, *derived) if session.serves(case)]
    ignored = {case.id for case in cases if not session.runs(case)}
    checks = session.check(cases, progress, diagnose=work.diagnoses, each_input=work.each_input)
    abilities = _abilities(session, work.ability_selection)
    seen = SideResult(
        session.describe(), checks, derived, ignored, {}, live=session.live_sources(), abilities=abilities
    )
    if corpus := work.corpus:
        seen.terms.update(_terms(session, corpus, progress))
        placement = Placement(session, corpus.options, by_name=bool(corpus.options.inputs), earlier=corpus.earlier)
        documents = placement.placed(_followed(corpus, f"{session.target.name}, indexing", progress))
        answers = search_corpus(session, documents, corpus.searches, corpus.mode, progress)
        seen = seen._replace(answers=answers, choices=placement.choices, notices=placement.notices())
    return _with_indexed_terms(session, seen)


def _in_known_inputs(session: Session, case: Case) -> Case:
    """The other side's rule runs in the main input if this side has none of its inputs, as after a renaming."""
    if not case.inputs:
        return case
    with session.reporting_faults():
        names = [found.name for found in session.inputs.of(case.lang) if found.name]
    return case if set(names) & set(case.inputs) else replace(case, inputs=tuple(names[:1]))


def _abilities(session: Session, wanted: AbilitySelection | None) -> Abilities:
    return session.abilities(wanted.examples, wanted.recorded) if wanted else {}


def _with_indexed_terms(session: Session, seen: SideResult) -> SideResult:
    """Adds each text's terms in every input, whatever the edition. No field hides another's change."""
    indexed = {}
    for check in seen.checks:
        if check.index_terms is not None and not (check.record or check.is_secondary):
            written = check.query if check.check in {"parity", "self"} else check.document
            indexed[Document(written or "", check.lang)] = check.index_terms
    indexed |= {text: terms.stored for text, terms in seen.terms.items()}
    texts = dict.fromkeys(
        [*indexed, *(Document(text, c.lang) for c in seen.checks for text in (c.record or {}).values())]
    )
    tags = {lang: session.target.served_as(lang) or lang for lang in {text.lang for text in texts}}
    inputs = {lang: _text_fields(session, tag) for lang, tag in tags.items()}
    waiting = [text for text in texts if inputs[text.lang]]
    for start in range(0, len(waiting), _TEXTS_AT_ONCE):
        trials = {
            text: Trial((Subject(tags[text.lang], inputs[text.lang]).document(text.text),), ())
            for text in waiting[start : start + _TEXTS_AT_ONCE]
        }
        observed = session.observe(trials.values())
        for text, trial in trials.items():
            indexed.pop(text, None)
            if isinstance(stored := observed[trial].documents[0], Stored) and stored.terms is not None:
                indexed[text] = stored.terms
    return seen._replace(indexed=indexed, inputs=inputs)


def _text_fields(session: Session, tag: str) -> tuple[str, ...]:
    """Gives the fields of the inputs that take text, or none where a plain text reaches all that there is."""
    with session.reporting_faults():
        inputs = session.inputs.of(tag) if len(session.backend.inputs(tag)) > 1 else []
    return tuple(name for found in inputs if found.takes in {"words", "values"} for name in found.subject.fields)


def _terms(session: Session, corpus: CorpusWork, progress: Progress) -> Iterator[tuple[Document, Terms]]:
    trials = {}
    for texts in (corpus.sample, corpus.words):
        for text in texts:
            if tag := served_as(text.lang, session.target.languages):
                queries = (Query(text.text, tag),) if texts is corpus.words else ()
                trials[text] = Trial((Document(text.text, tag),), queries)
    waiting = list(trials)
    for start in range(0, len(waiting), _TEXTS_AT_ONCE):
        batch = waiting[start : start + _TEXTS_AT_ONCE]
        seen = session.observe(trials[text] for text in batch)
        for text in batch:
            [stored], answers = seen[trials[text]].documents, seen[trials[text]].queries
            if isinstance(stored, Stored) and stored.terms is not None:
                yield text, Terms(stored.terms, next((a.terms for a in answers if isinstance(a, Answer)), None))
        progress(f"{session.target.name}, words", start + len(batch), len(waiting))


def _followed(corpus: CorpusWork, name: str, progress: Progress) -> Iterator[CorpusDocument]:
    for done, document in enumerate(read_stored(corpus.path), 1):
        if done % _TEXTS_AT_ONCE == 0 or done == corpus.size:
            progress(name, done, corpus.size)
        yield document
