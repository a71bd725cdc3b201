"""A whole `fuzz`: each target's search, the case file of its findings, and the result."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from conformance.checks.inputs import merged
from conformance.config.case_files import load_cases
from conformance.config.case_writer import require_replaceable, write_cases
from conformance.config.configuration import Config
from conformance.config.foreign_errors import start_printing
from conformance.fuzz import code_points
from conformance.fuzz.language_groups import language_groups
from conformance.fuzz.properties import Prober, Violation
from conformance.fuzz.random_texts import example_texts, fuzz
from conformance.fuzz.sweep import ranges, sweep
from conformance.model.cases import Case
from conformance.model.errors import ConformanceError, shown_path
from conformance.model.files import is_same_file
from conformance.model.result import BrokenRange, Check, Result, TargetProblem, TargetResult
from conformance.process.progress import Progress
from conformance.run.gate import replay_options
from conformance.run.read_only import without_read_only
from conformance.run.redaction import redacted
from conformance.run.session import Session

Advance = Callable[[int], None]
_COMMAND = "fuzz"


class Findings(NamedTuple):
    """Of one language group. `cases` may hold some that the target ignores."""

    cases: list[Case]
    ranges: list[BrokenRange]


class Fuzzing:
    def __init__(self, seed: int, examples: int | None, corpus: Sequence[Case]) -> None:
        words = sorted({word for case in corpus for word in case.document.split()})
        self._texts = example_texts(examples, seed, words)
        self.size = len(self._texts)
        self.summary = f"Fuzzed {self.size:,} texts with --seed {seed}"

    def search(self, prober: Prober, languages: list[str], advance: Advance) -> Findings:
        return Findings([failure.case() for failure in fuzz(prober, languages, self._texts, advance)], [])


class Sweeping:
    def __init__(self) -> None:
        self._characters = code_points.assigned()
        self.size = len(self._characters)
        self.summary = f"Swept {self.size:,} code points of Unicode {code_points.UNICODE_VERSION}"

    def search(self, prober: Prober, languages: list[str], advance: Advance) -> Findings:
        session, lang = prober.session, languages[0]
        broken = sweep(prober, lang, self._characters, advance)
        ignored = {c: case for c in broken if not session.runs(case := _swept_case(c, broken[c]))}
        found = Findings(list(ignored.values()), [])
        for first, last, script, age, example in ranges({c: broken[c] for c in broken if c not in ignored}):
            found.cases.append(case := _swept_case(first, example))
            found.ranges.append(
                BrokenRange(
                    target=session.target.name,
                    lang=lang,
                    fault=example.fault,
                    script=script,
                    age=age,
                    first=f"U+{ord(first):04X}",
                    last=f"U+{ord(last):04X}",
                    count=ord(last) - ord(first) + 1,
                    case=case.id,
                )
            )
        return found


def _swept_case(character: str, failure: Violation) -> Case:
    return failure.case(f"around-{ord(character):04X}")


class FuzzRun:
    """Making one validates every input, so that a mistake is reported before a long search."""

    def __init__(self, config: Config, targets: Sequence[str], out: Path) -> None:
        require_replaceable(out, _COMMAND)
        self._config = config
        self._out = out
        self._sessions = without_read_only([Session(target) for target in config.targets(targets)], targets)
        self.corpus = load_cases(["builtin"], Path.cwd())
        # Earlier findings that the gate runs are regression tests, which a baseline may list.
        is_configured = out.is_file() and out.stat().st_size and any(is_same_file(out, file) for file in config.files())
        kept = load_cases([str(out.absolute())], Path.cwd()) if is_configured else []
        self._cases = {case.id: replace(case, location=None) for case in kept}
        self.written: str | None = None

    def run(self, method: Fuzzing | Sweeping, progress: Progress | None = None) -> Result:
        """The result's checks are those of the findings, which are also written as cases if there are any."""
        result = Result(targets=[], checks=[])
        for session in self._sessions:
            name = session.target.name
            try:
                with session.running():
                    described, checks, broken = self._run_target(session, method, progress)
            except ConformanceError as error:
                described, checks, broken = session.describe(), [], []
                described.error = str(error)
                result.add_problems(TargetProblem.of_error(name, error))
            described.replay = ["conformance", "check", *replay_options(self._config, name, [shown_path(self._out)])]
            result.targets.append(described)
            result.checks += checks
            result.causes += session.advice(checks)
            result.sweep += broken
        try:
            if result.checks:
                write_cases(self._out, list(self._cases.values()), _COMMAND, f"{method.summary}.")
                self.written = shown_path(self._out)
        except ConformanceError as error:  # The findings of a long search are still worth showing.
            result.problems.append(str(error))
        return redacted(result, [session.target for session in self._sessions])

    def _run_target(
        self, session: Session, method: Fuzzing | Sweeping, progress: Progress | None
    ) -> tuple[TargetResult, list[Check], list[BrokenRange]]:
        prober = Prober(session)
        groups = language_groups(session, (case.lang for case in self.corpus))
        done = 0

        def advance(count: int) -> None:
            nonlocal done
            done += count
            if progress:
                progress(session.target.name, done, method.size * len(groups))

        found = [method.search(prober, languages, advance) for languages in groups]
        if not prober.has_decided and not any(findings.cases for findings in found):
            raise ConformanceError("the target decided nothing", session.target.location)
        cases = list(dict.fromkeys(case for findings in found for case in findings.cases))
        kept = {case: self._uniquely_named(case) for case in cases if session.runs(case)}
        start_printing(session.target.environment)  # The messages about the shrunk texts are the ones to read.
        checks = merged(session.check(list(kept.values()), whole=True, each_input=session.target.since_edition_3))
        if fleeting := sorted({case.id for case in kept.values()} - {check.case for check in checks if check.blocks}):
            raise ConformanceError(
                f"{fleeting[0]} failed once and then passed, so the target's answers cannot be relied on",
                session.target.location,
            )
        described = session.describe(cases)
        described.fuzzed = method.size * len(groups)
        described.notes += [f"{method.summary} in {_listed(languages)}." for languages in groups]
        ids = {case.id: written.id for case, written in kept.items()}
        return described, checks, [replace(item, case=ids[item.case]) for findings in found for item in findings.ranges]

    def _uniquely_named(self, case: Case) -> Case:
        """Targets share a case that they both found. Two texts that would get one id are numbered."""
        named, number = case, 1
        while self._cases.setdefault(named.id, named) != named:
            number += 1
            named = replace(case, id=f"{case.id}-no-{number}")
        return named


def _listed(languages: list[str]) -> str:
    first, *others = languages
    served = ", ".join(others) if len(others) < 9 else f"{len(others)} more languages"
    return f"{first}, whose analysis also serves {served}" if others else first
