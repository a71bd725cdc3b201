"""A whole `diff`: each target and its namesake get the same cases, documents and searches."""

import os
from collections.abc import Sequence
from copy import copy
from fnmatch import fnmatchcase
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from msgspec import UNSET
from msgspec.structs import replace

from conformance.checks.inputs import merged
from conformance.compare.abilities import AbilityComparison
from conformance.compare.cases import CaseComparison
from conformance.compare.harm import case_losses, corpus_losses, input_losing_most
from conformance.compare.searches import SearchComparison, is_reordered, unanswered
from conformance.compare.verdicts import verdicts_of
from conformance.compare.words import word_changes
from conformance.config.case_files import edition_of
from conformance.config.configuration import Config
from conformance.config.targets import Target
from conformance.corpus.clicks import ClickedDocuments
from conformance.corpus.documents import is_prose, unread_files
from conformance.corpus.inputs import InputNames, for_inputs, takes_columns
from conformance.corpus.left_out import unread_notes, with_clicks_on, with_known_clicks
from conformance.corpus.served import ServedDocuments
from conformance.corpus.stored import StoredCorpus
from conformance.corpus.user_data import UserData
from conformance.diff import revision
from conformance.diff.access_times import mark_unread
from conformance.diff.cases import case_changes, explained_breaks, gained_abilities, with_main_inputs_of
from conformance.diff.named_files import named_in_working_tree, same_on_both_sides
from conformance.diff.reindex import compare_indexing
from conformance.diff.searches import query_changes
from conformance.diff.side import CorpusWork, Setup, SideResult, Work, as_in_working_tree, is_read_only, observe
from conformance.languages.tags import served_as
from conformance.model.cases import Case
from conformance.model.diff import CaseFinding, Diff, WordChange
from conformance.model.errors import ConformanceError, Location, shown_path, some_of
from conformance.model.result import Check, Result, TargetProblem, TargetResult
from conformance.model.shell import command_line
from conformance.process.progress import Progress
from conformance.process.signals import stop_signals_raised
from conformance.reporters.text import finding
from conformance.run.read_only import read_only_notice
from conformance.run.redaction import redacted
from conformance.run.selection import Scope, Selection

WORDS_LISTED = 20


class _Corpus(NamedTuple):
    documents: StoredCorpus
    work: CorpusWork
    drawn: bool
    notes: list[str]
    clicks: ClickedDocuments


def run_diff(
    before: str,
    config: Config,
    selection: Selection,
    data: UserData | None = None,
    max_loss: float | None = None,
    progress: Progress | None = None,
    unchanged: Sequence[str] = (),
) -> Result:
    """`unchanged` are globs of files and live indexes that are in no revision, and that the user vouches for."""
    with stop_signals_raised(), TemporaryDirectory(prefix="conformance-diff-") as scratch:
        if before.startswith(revision.PREFIX):
            export = revision.export(before.removeprefix(revision.PREFIX), config.path, Path(scratch))
            inside = config.path.parent.resolve().relative_to(export.root)
            old = Setup(export.folder / inside / config.path.name, before, export)
        elif not Path(before).exists():
            raise ConformanceError(
                f"there is no such configuration; a revision is written {revision.PREFIX}main", Location(Path(before))
            )
        else:
            old = Setup(Path(before).absolute(), before)
        return _DiffRun(old, config, selection, max_loss, progress, unchanged).run(data, Path(scratch))


class _DiffRun:
    """This process imports none of the application's code."""

    def __init__(
        self,
        old: Setup,
        config: Config,
        selection: Selection,
        max_loss: float | None,
        progress: Progress | None,
        unchanged: Sequence[str],
    ) -> None:
        config = copy(config)
        config.edition = edition_of(selection.cases) or config.edition
        self._old = old._replace(edition=config.edition)
        self._new = Setup(
            config.path,
            shown_path(config.path),
            overlay=old.export and old.export.todays_overlay,
            edition=config.edition,
        )
        self._max_loss, self._progress, self._unchanged = max_loss, progress, unchanged
        self._result = Result(targets=[], checks=[])
        targets = config.targets(selection.targets)
        try:
            self._old_config = old_config = Config(old.config, config.edition)
            names = _namesakes(old_config.target_names, config.target_names, [target.name for target in targets])
            self._pairs = [(old_config.targets([names[new.name]])[0], new) for new in targets if new.name in names]
        except ConformanceError as error:
            if not old.export:
                raise
            raise ConformanceError(f"in {old.label}: {as_in_working_tree(str(error), old.export)}") from None
        if not self._pairs:
            raise ConformanceError(
                f"no target has a namesake in {old.label}, which has {some_of(old_config.target_names)}; "
                "give the two sides of a comparison the same name"
            )
        gone = [] if selection.targets else [name for name in old_config.target_names if name not in names.values()]
        self._result.targets += [
            *(_alone(new.name, new.backend, self._old.label) for new in targets if new.name not in names),
            *(_alone(name, "none", self._new.label) for name in gone),
        ]
        if gone and max_loss is not None:
            self._result.problems.append(
                f"--max-loss cannot pass: {some_of(gone)} of {old.label} is not compared, since {self._new.label} has "
                "no target of that name; if that is meant, choose the targets with --target"
            )
        if not selection.targets:
            self._leave_out_read_only()
        self._targets = [target for pair in self._pairs for target in pair]
        self._scope = Scope(config, selection, self._targets)
        self._scope.require_matches(None)
        self._notes = []
        if old.export:
            if changed := sorted(filter(old.export.differs, named_in_working_tree(old.export, old_config))):
                raise ConformanceError(f"in {old.label}: {revision.not_as_it_was(changed)}")
            if old.export.left_out:
                self._notes.append(f"In {old.label}, {revision.not_copied(old.export.left_out)}.")

    def _leave_out_read_only(self) -> None:
        """A target that was read-only on one side alone is compared, and so is an error."""
        read_only = [
            new.name for old, new in self._pairs if is_read_only(self._new, new) and is_read_only(self._old, old)
        ]
        if read_only and len(read_only) < len(self._pairs):
            self._pairs = [(old, new) for old, new in self._pairs if new.name not in read_only]
            self._result.notices.append(read_only_notice(read_only))

    def run(self, data: UserData | None, scratch: Path) -> Result:
        corpus = self._read(data, scratch / "corpus.jsonl") if data else None
        for old, new in self._pairs:
            try:
                self._compare(old, new, corpus)
            except ConformanceError as error:
                self._result.targets.append(TargetResult(name=new.name, backend=new.backend, error=str(error)))
                self._result.add_problems(TargetProblem.of_error(new.name, error))
        return redacted(self._result, self._targets)

    def _read(self, data: UserData, path: Path) -> _Corpus:
        data = data.with_judged_queries()
        sides = [
            partial(self._input_names, setup, target)
            for pair in self._pairs
            for setup, target in zip((self._old, self._new), pair, strict=True)
            if takes_columns(pair[1], data.corpus_options)
        ]
        data = data._replace(corpus_options=for_inputs(data.corpus_options, sides))
        searches = data.read_searches()
        served = ServedDocuments.for_languages([lang for target in self._targets for lang in target.languages])
        position = self._progress and partial(self._progress, "reading")
        clicks = ClickedDocuments(searches)
        documents = StoredCorpus(data.read_documents(searches, clicks, position), served, path)
        unserved = some_of(sorted(documents.unserved))
        if not documents.languages:
            raise ConformanceError(f"no target serves the corpus's languages: {unserved}", Location(data.corpus))
        notes = []
        if unserved:
            notes.append(f"{documents.unserved.total():,} documents were left out, since no target serves {unserved}.")
        searches, click_notes = with_known_clicks(searches, lambda ids: documents.offsets.keys() & ids)
        unread = unread_files(data.corpus)
        # Under --target, the other languages may be another target's.
        left_out = sum(map(is_prose, unread)) + (0 if self._scope.selection.targets else documents.unserved.total())
        notes += unread_notes(unread)
        if self._max_loss is not None and left_out / (left_out + documents.languages.total()) > self._max_loss:
            self._result.problems.append(
                f"--max-loss cannot pass: more is left out than may be lost. {' '.join(notes)}"
            )
        notes += click_notes
        if self._max_loss is not None and (unknown := clicks.unknown()):
            self._result.problems.append(f"--max-loss cannot pass: {unknown}")
        vocabulary = documents.vocabulary
        work = CorpusWork(
            path=path,
            size=documents.languages.total(),
            words=vocabulary.common_words(),
            sample=documents.sample + vocabulary.rarer_words(),
            searches=searches or vocabulary.drawn_searches(),
            mode=data.mode_for(searches),
            options=data.corpus_options,
        )
        return _Corpus(documents, work, not data.log, notes, clicks)

    def _input_names(self, setup: Setup, target: Target) -> InputNames:
        return observe(setup, target.name, Work([], names_inputs=True), None).input_names

    def _compare(self, old: Target, new: Target, corpus: _Corpus | None) -> None:
        corpus = corpus and _for_languages(corpus, [*old.languages, *new.languages])
        for copied in self._old.export.copies.values() if self._old.export else ():
            mark_unread(copied)
        before, after = self._observe(old, new, corpus.work if corpus else None)
        diff = Diff(target=new.name, before=self._old.label, before_target=old.name, max_loss=self._max_loss)
        diff.engines = [f"{seen.described.backend} {seen.described.engine_version}" for seen in (before, after)]
        diff.languages_added = [tag for tag in new.languages if not old.listed_as(tag)]
        diff.notes += self._notes
        ignored = before.ignored & after.ignored
        checks = [[check for check in seen.checks if check.case not in ignored] for seen in (before, after)]
        checks[0] = with_main_inputs_of(after.described.inputs, before.described.inputs, checks[0])
        self._compare_cases(diff, *checks)
        self._compare_abilities(diff, AbilityComparison(new.name, before.abilities, after.abilities))
        only_before = [f"In {self._old.label}: {said}" for said in before.notices if said not in after.notices]
        self._result.notices += [said for said in (*after.notices, *only_before) if said not in self._result.notices]
        compare_indexing(diff, before, after)
        searches = _compare_corpus(diff, corpus, before, after, old, new) if corpus else None
        if corpus and searches and not corpus.drawn and not diff.blocks:
            doubt = corpus.clicks.misdirected([*searches.before.outcomes, *searches.after.outcomes])
            if self._max_loss is not None:
                doubt = doubt or unanswered(searches.pairs)
            if doubt:
                self._result.add_problems(TargetProblem.of_error(new.name, doubt))
        if not (diff.cases.compared or diff.searches):
            raise ConformanceError("the two sides have no case or search in common", new.location)
        if self._max_loss is not None and not diff.lost:
            raise ConformanceError("--max-loss has nothing to judge: no case has a `match` query", new.location)
        diff.not_compared = self._not_compared(old, before, after)
        if diff.not_compared and not diff.blocks and (self._max_loss is not None or not diff.has_changed):
            unseen = (
                f"{some_of(diff.not_compared, 5)}: in no revision, so both sides read today's and a change there is "
                "not seen. Commit what defines the search, or give another configuration as BEFORE. For what has "
                f"not changed, add {command_line(['--unchanged', diff.not_compared[0]])}"
            )
            self._result.add_problems(TargetProblem.of_error(new.name, unseen))
        self._report_errors(diff, *checks)
        # What the notes say of the gate does not hold here.
        self._result.targets.append(replace(after.described, notes=[], parity=[], details={}, inputs=[]))
        self._result.diff.append(diff)

    def _compare_cases(self, diff: Diff, before: list[Check], after: list[Check]) -> None:
        cases = CaseComparison(verdicts_of(before), verdicts_of(after))
        diff.cases = case_changes(cases)
        diff.lost |= case_losses(cases)
        diff.input_losing_most = input_losing_most(cases) or UNSET
        breaks = Result(targets=[], checks=explained_breaks(cases, before, after))
        for check in redacted(breaks, self._targets).checks:
            diff.cases.findings.append(CaseFinding(case=check.case, finding=finding(check), cause=check.cause))

    def _compare_abilities(self, diff: Diff, abilities: AbilityComparison) -> None:
        """A lost ability counts as a broken case."""
        if not (wanted := self._scope.ability_selection({})):
            return
        lost = [check for check in merged(abilities.lost().values()) if wanted.wants(check.case)]
        diff.abilities_lost = [
            CaseFinding(case=check.case, finding=finding(check), cause=check.cause) for check in lost
        ]
        diff.abilities_gained = [gained for gained in gained_abilities(abilities) if wanted.wants(gained.case)]
        diff.cases.broken = sorted({*diff.cases.broken, *(check.case for check in lost)})
        diff.cases.compared += sum(map(wanted.wants, abilities.compared()))

    def _report_errors(self, diff: Diff, before: list[Check], after: list[Check]) -> None:
        """The old side's errors stop the run only where they may hide a loss."""
        if errors := [check for check in before if check.status == "error"]:
            said = f"{len(errors):,} checks got no usable answer, such as {errors[0].case}: {errors[0].detail}"
            said = f"in {self._old.label}, {as_in_working_tree(said, self._old.export)}"
            diff.notes.append(f"Checks with no answer cannot break: {said}")
            missing_now = {(check.case, check.query) for check in after if check.is_miss and check.status == "fail"}
            may_be_lost = any((check.case, check.query) in missing_now for check in errors)
            if self._max_loss is not None and (may_be_lost or (diff.cases.loss_before == 1 and not diff.searches)):
                self._result.add_problems(TargetProblem.of_error(diff.target, f"--max-loss cannot pass: {said}"))
        if errors := [check for check in after if check.status == "error"]:
            said = f"{len(errors):,} checks got no usable answer, such as {errors[0].case}: {errors[0].detail}"
            self._result.add_problems(TargetProblem.of_error(diff.target, said))

    def _not_compared(self, old: Target, before: SideResult, after: SideResult) -> list[str]:
        """Returns the files and live indexes that both sides read as they are today."""
        if not (export := self._old.export):
            return []
        files = same_on_both_sides(export, self._old_config.files_of(old.name), before.opened)
        names = [_short_name(file) for file in files]
        names += [name for name in before.live if name in after.live]
        return [name for name in names if not any(_is_within(name, glob) for glob in self._unchanged)]

    def _observe(self, old: Target, new: Target, corpus: CorpusWork | None) -> tuple[SideResult, SideResult]:
        """In turn, so that neither slows or locks out the other. Each also gets the cases of the other's definition."""
        cases = [case for case in self._scope.cases if not (_ignores(old, case) and _ignores(new, case))]
        derived_selection = self._scope.derived_selection()
        work = Work(cases, derived_selection, corpus, new.since_edition_3, self._scope.ability_selection({}))
        before = observe(self._old, old.name, work, self._progress)
        work = work._replace(
            cases=cases + before.derived,
            corpus=corpus and corpus._replace(earlier=before.choices),
            diagnoses=True,
            ability_selection=self._scope.ability_selection(before.abilities),
        )
        after = observe(self._new, new.name, work, self._progress)
        if after.derived:
            more = observe(self._old, old.name, Work(after.derived, each_input=work.each_input), self._progress)
            before = before._replace(indexed={**more.indexed, **before.indexed})
            before = before._replace(checks=before.checks + more.checks, ignored=before.ignored | more.ignored)
        return before, after


def _compare_corpus(
    diff: Diff, corpus: _Corpus, before: SideResult, after: SideResult, old: Target, new: Target
) -> SearchComparison | None:
    """Fills in what the corpus shows. Returns the comparison, unless no document is in the target's languages."""
    documents = corpus.documents
    served = [lang for lang in documents.languages if served_as(lang, old.languages) or served_as(lang, new.languages)]
    diff.documents = sum(documents.languages[lang] for lang in served)
    if not (diff.documents and before.answers and after.answers):
        diff.notes.append("The corpus has no document in this target's languages, so only the cases were compared.")
        return None
    searches = SearchComparison(before.answers, after.answers, diff.documents)
    if not (pairs := searches.pairs):
        raise ConformanceError("no search is in a language that the target serves", new.location)
    diff.searches, diff.drawn = len(pairs), corpus.drawn
    diff.judged = sum(bool(pair.before.search.clicked) for pair in pairs)
    diff.queries = query_changes(pairs, documents.text_of)
    diff.reordered = sum(pair.before.hits == pair.after.hits and is_reordered(pair) for pair in pairs)
    diff.metrics, diff.cost = searches.metrics, searches.cost
    diff.lost |= corpus_losses(searches)
    _list_words(diff, word_changes(corpus.work.words, documents.vocabulary.counts, before.terms, after.terms))
    diff.notes += corpus.notes
    if not corpus.drawn and (unasked := len(corpus.work.searches) - len(pairs)):
        diff.notes.append(f"Not asked, since neither side serves their language: {unasked:,} distinct searches.")
    if not corpus.drawn:
        diff.notes.append(after.answers.how_asked)
    refused_before, refused_after = before.answers.refused, after.answers.refused
    if refused_before or refused_after:
        diff.notes.append(f"The engine refused {refused_before:,} documents before, and {refused_after:,} after.")
    if capped := sum(pair.before.capped or pair.after.capped for pair in pairs):
        diff.notes.append(f"The engine stopped counting the hits of {capped:,} searches, which may have more.")
    return searches


def _list_words(diff: Diff, changes: Sequence[WordChange]) -> None:
    """Counts the changes of each kind, and lists the first few."""
    for change in changes:
        diff.word_counts[change.change] = diff.word_counts.get(change.change, 0) + 1
        if diff.word_counts[change.change] <= WORDS_LISTED:
            diff.words.append(change)


def _namesakes(old: Sequence[str], new: Sequence[str], selected: Sequence[str]) -> dict[str, str]:
    """The name that each selected target had before."""
    if len(old) == len(selected) == 1 and old[0] not in new:
        return {selected[0]: old[0]}
    return {name: name for name in selected if name in old}


def _short_name(file: Path) -> str:
    return min(Path(os.path.relpath(file)).as_posix(), file.as_posix(), key=len)


def _is_within(name: str, glob: str) -> bool:
    return fnmatchcase(name, glob) or Path(name).resolve().is_relative_to(Path(glob).expanduser().resolve())


def _alone(name: str, backend: str, other_side: str) -> TargetResult:
    return TargetResult(name=name, backend=backend, skipped=f"{other_side} has no target of this name")


def _ignores(target: Target, case: Case) -> bool:
    return not target.listed_as(case.lang) or any(fnmatchcase(case.id, glob) for glob in target.ignored(case.lang))


def _for_languages(corpus: _Corpus, languages: Sequence[str]) -> _Corpus:
    """Clicks on another target's documents would dilute this one's figures."""
    documents, searches = corpus.documents, corpus.work.searches
    served = {lang for lang in documents.languages if served_as(lang, languages)}
    if len(served) == len(documents.languages):
        return corpus
    clicked = {name for search in searches for name in search.clicked}
    kept = {name for name in clicked if documents.with_id(name).lang in served}
    return corpus._replace(work=corpus.work._replace(searches=with_clicks_on(searches, kept)))
