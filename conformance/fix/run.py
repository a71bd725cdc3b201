"""A whole `fix`: the run before, the choice of fixes, and the run of the written files."""

import tempfile
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from conformance.checks.causes.word_boundaries import COMPOUND_NOT_SPLIT
from conformance.checks.inputs import merged
from conformance.compare.cases import CaseComparison
from conformance.compare.harm import gate_breaks
from conformance.compare.verdicts import Verdicts, verdicts_of
from conformance.config.case_files import edition_of
from conformance.config.configuration import Config
from conformance.config.profiles import WordLists
from conformance.corpus.inputs import for_targets
from conformance.corpus.placement import Placement
from conformance.corpus.sampling.searchable import SearchableSample
from conformance.corpus.user_data import UserData
from conformance.fix import writing
from conformance.fix.ability_proof import AbilityProof
from conformance.fix.chooser import Choice, Chooser
from conformance.fix.corpus_proof import CorpusProof, mode_in_effect, search_sample
from conformance.fix.corpus_words import corpus_compounds
from conformance.fix.loss_limit import DEFAULT_MAX_LOSS
from conformance.fix.patch import patch_for
from conformance.fix.rule_proof import RuleProof
from conformance.fix.selection import FixSelection
from conformance.fix.target import TargetToFix
from conformance.fix.trials import Trials
from conformance.languages.tags import served
from conformance.model.errors import ConformanceError, import_extra
from conformance.model.files import CONFIG_FILE
from conformance.model.patch import Patch
from conformance.model.result import Check, Result
from conformance.plugin.data_notice import NOTICE_FILE, notice_for, profile_and_its_dictionaries
from conformance.plugin.fixer import Changes, ChangeSet, Fix
from conformance.plugin.registry import backend_type
from conformance.plugin.returned_values import require
from conformance.process.progress import Progress
from conformance.process.signals import stop_signals_raised
from conformance.reference import word_lists
from conformance.reference.compound_lists import Compounds
from conformance.reference.dictionary_use import recording_dictionary_use
from conformance.reporters.patch import patch_text
from conformance.run.gate import Gate
from conformance.run.redaction import redacted
from conformance.run.selection import Selection, is_selected


@dataclass
class Repair:
    """With nothing to gain, `after` is `before`, and there is no `patch` and no `files`.

    `today` has the verdicts of `before` in each input, and `adoption` the steps to take.
    """

    before: Result
    after: Result
    today: Verdicts
    fixes: dict[str, Fix]
    choice: Choice
    proof: CorpusProof | None
    notes: list[str]
    patch: Patch | None = None
    files: list[Path] = field(default_factory=list)
    adoption: list[str] = field(default_factory=list)
    abilities_lost: list[Check] = field(default_factory=list)


@stop_signals_raised()
def repair(
    config: Config,
    target: str | None,
    cases: Sequence[str],
    words: WordLists,
    out: Path,
    progress: Progress | None,
    sources: UserData | None = None,
    selection: FixSelection | None = None,
    max_loss: float = DEFAULT_MAX_LOSS,
) -> Repair:
    target = _target_to_fix(config, target)
    original, selection = TargetToFix(Gate(config, Selection([target], cases))), selection or FixSelection()
    # Only now, since the backend has said so if an extra that its fixer imports is missing.
    fixer_type = backend_type(original.target.backend, original.target.backend_location).fixer
    if unused := sorted(tag for tag in words if not served(original.target.languages, [tag])):
        raise ConformanceError(f"there is a word list for {unused[0]}, which is not among the target's languages")
    if sources:
        sources = sources._replace(corpus_options=for_targets(sources.corpus_options, [original.target]))
    notes: list[str] = []
    data = SearchableSample(sources, original.languages) if sources else None
    compounding, no_dictionary = compounding_languages(words)
    with original.session.running() as session:
        derived = original.derived_cases(session)
        every = [*original.cases, *derived]
        _require_matches(selection.globs, [case.id for case in every])
        checks = session.check(every, progress, each_input=session.target.since_edition_3)
        before = Result(targets=[session.describe(every)], checks=checks, causes=session.advice(checks))
        verdicts = verdicts_of(redacted(before, [original.target]).checks)
        lists = _lists_from(data, words) if data and not no_dictionary else {}
        compounding -= {lang for lang, listed in lists.items() if not listed.parts}
        words = {**{lang: list(listed.parts) for lang, listed in lists.items() if listed.parts}, **words}
        with session.reporting_faults():
            fixer = fixer_type(original, words, compounding)
            notes += fixer.limits
            fixer.whole_words = {lang: list(listed.whole) for lang, listed in lists.items()}
            for some in fixer.rounds:
                require(some, Sequence[Fix], "a round of the fixer's `rounds`")
            fixer.rounds = [*fixer.rounds, *([fix] for fix in selection.named_apart(fixer))]
        fixes = {fix.name: fix for fix in selection.among(fixer.rounds)}
        _require_whole(before, "today's setup")
        rule_cases = original.word_rule_cases()
        rule_checks = session.check(rule_cases, diagnose=False)
        rules_today = redacted(Result(targets=[], checks=rule_checks), [original.target])
        _require_whole(rules_today, "today's setup")
        abilities = original.abilities(session, {})
        if sources and data:
            placement = Placement(session, sources.corpus_options)
            data.place(placement)
            notes += placement.notices()
        measured = search_sample(session, data, progress) if data else None
        mode = mode_in_effect(session, data, measured) if data and measured else "all"
    before.checks = merged(before.checks)
    before.count_losses()
    with tempfile.TemporaryDirectory(prefix="conformance-fix-") as scratch:
        trials = Trials(fixer, original, derived, Path(scratch), progress)
        proof = CorpusProof(data, trials.on_corpus(data, measured), max_loss, mode) if data and measured else None
        ability_proof = AbilityProof(abilities, partial(trials.abilities, abilities)) if abilities else None
        provers = (RuleProof(rule_cases, rules_today.checks, trials), proof, ability_proof)
        choice = Chooser(
            fixer.rounds,
            verdicts,
            trials,
            original.tag_of,
            selection,
            log=proof if data and not data.drawn else None,
            proofs=[prover.objection for prover in provers if prover],
            max_loss=max_loss,
            progress=progress,
        ).choose()
        kept = choice.kept
        given_up = ability_proof.given_up(kept) if ability_proof and kept else []
        if proof:
            proof.require_evidence(kept)
    unsplit = [verdict.lang for verdict in verdicts.values() if verdict.cause == COMPOUND_NOT_SPLIT.name]
    without = sorted(set(served(unsplit, word_lists.LANGUAGES)) - set(served(unsplit, compounding)))
    if without and no_dictionary:
        untried = (
            f"Compounds in {', '.join(without)} were not split, for want of a word list. "
            f"Give your own with --words {without[0]}=FILE, or use the dictionary's: {no_dictionary}"
        )
        if selection.names_any("compounds", COMPOUND_NOT_SPLIT.name):
            raise ConformanceError(untried)
        notes.append(untried)
    if from_corpus := sorted(served(Changes(kept).languages_with("compounds"), lists)):
        notes.append(
            f"Compound parts in {', '.join(from_corpus)} come from the corpus, so compounds of other words stay whole. "
            "Run `fix` again when its vocabulary has grown, or give a list with --words."
        )
    if not kept:
        if choice.refused:
            change, why = min(choice.refused.items())
            raise ConformanceError(f"nothing could be proved, since the fix {change.fix} did not run: {why}")
        if selection.is_narrowed:
            notes.append("Only the changes that --only and --skip allow were tried.")
        return Repair(before, before, verdicts, fixes, choice, proof, notes)

    today = fixer.propose(frozenset(), out)
    with recording_dictionary_use() as dictionaries:
        proposal = fixer.propose(kept, out)
    patch = patch_for(fixer, kept)
    files = {
        writing.PATCH_FILE: patch_text(patch),
        **writing.files_of(proposal, original, out),
        writing.DIFF_FILE: writing.diff(today, proposal, original, out),
        **notice_for(dictionaries | _dictionaries_read_earlier(original, kept, lists)),
    }
    with writing.written(files, out), original.secrets_in_environment():
        after = Gate(Config(out / CONFIG_FILE, original.target.edition)).run(progress=progress)
        _require_whole(after, "the written setup")
        _require_repeated(choice.verdicts, verdicts_of(after.checks), {case.id for case in derived})
    notes += _about_the_configuration(original)
    adoption = list(dict.fromkeys(proposal.notes))
    if NOTICE_FILE in files:
        adoption.append(f"Keep {NOTICE_FILE} with the files: they hold a dictionary's words, under its own licences.")
    if proposal.needs_reindex:
        adoption.append("Reindex every document when you adopt it: stored terms do not change by themselves.")
    else:
        adoption.append("No document needs a reindex: only the analysis of queries changes.")
    adoption.append("If you keep a baseline or a snapshot, record it again.")
    paths = [out / name for name in files]
    return Repair(before, after, verdicts, fixes, choice, proof, notes, patch, paths, adoption, given_up)


def _require_matches(globs: Sequence[str], case_ids: Sequence[str]) -> None:
    for glob in globs:
        if not any(is_selected(case_id, [glob]) for case_id in case_ids):
            raise ConformanceError(f"--select {glob} matches no case of this target; ids are trap/lang/id")


def _require_repeated(trial: Verdicts, written: Verdicts, of_rules: Container[str]) -> None:
    """The trial also ran the cases of rules that the written setup no longer has."""
    repeated = CaseComparison(trial, written)
    still_run = {key: trial[key] for key in trial if key.case not in of_rules or repeated.still_runs(key)}
    if broken := gate_breaks(CaseComparison(still_run, written)):
        key, verdict = next(iter(broken.items()))
        raise ConformanceError(f"the written setup did not repeat its trial run: {key.case}: {verdict.finding}")


def _lists_from(data: SearchableSample, given: WordLists) -> dict[str, Compounds]:
    """Makes word lists for the corpus's compounding languages, except those for which the user has `given` one."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for tag, words in data.vocabulary.counts.items():
        for lang in set(served([tag], word_lists.LANGUAGES)) - set(served([tag], given)):
            counts[lang] += words
    return {lang: corpus_compounds(lang, words) for lang, words in counts.items()}


def _target_to_fix(config: Config, name: str | None) -> str:
    if name is None and len(config.target_names) > 1:
        raise ConformanceError(f"say which target to fix with --target; choose from: {', '.join(config.target_names)}")
    (target,) = config.targets([name or config.target_names[0]])
    return target.name


def _dictionaries_read_earlier(original: TargetToFix, kept: ChangeSet, corpus_lists: Iterable[str]) -> set[str]:
    """Returns the languages whose words the fixer was handed: in the target's profiles, or as a corpus's parts."""
    languages = set(served(Changes(kept).languages_with("compounds"), corpus_lists))
    for profile in original.target.profiles_in_use:
        languages |= profile_and_its_dictionaries(*profile)[1]
    return languages


def compounding_languages(words: WordLists) -> tuple[set[str], str | None]:
    """The languages that have a word list, and why the dictionary's cannot be had."""
    try:
        import_extra("simplemma", "reference")
    except ConformanceError as error:
        return set(words), error.message
    return {*words, *word_lists.LANGUAGES}, None


def _require_whole(result: Result, setup: str) -> None:
    errors = [f"{check.case}: {check.detail}" for check in result.checks if check.status == "error"]
    if faults := [target.error for target in result.targets if target.error] + errors + result.problems:
        raise ConformanceError(f"{setup} does not run to the end, so nothing can be proved: {faults[0]}")


def _about_the_configuration(original: TargetToFix) -> list[str]:
    notes = [
        f"Your `{key}` holds a secret, so ${{{name}}} stands in its place: set {name} to its value."
        for name, key in original.variables.items()
    ]
    if original.target.since_edition_3 and not edition_of(original.case_sources(None)):
        notes.append(
            f"The proof ran in each input, as with your builtin@{original.target.edition}. The written {CONFIG_FILE} "
            "has only the given cases, so add that edition to its `cases` to check it in the same way."
        )
    if original.idle:
        notes.append(
            f"There are no cases in {', '.join(original.idle)}, so nothing is proved for it, even on a field that it "
            f"shares, and {CONFIG_FILE} leaves it out."
        )
    return notes
