"""A configuration as pytest's file, each target as a collector, and each of its cases as an item.

The first item of a target to run puts all of the target's selected cases through the gate. The rest look up theirs.
The cases of `definition` are not known until the engine runs, so they are one item, and so are the abilities.
"""

import sys
from collections.abc import Callable, Iterator
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import Any, NoReturn

import msgspec
import pytest
from filelock import FileLock

from conformance.checks.definition_cases import ALL_DERIVED
from conformance.config.configuration import Config
from conformance.model.abilities import ALL_ABILITIES
from conformance.model.errors import ConformanceError, Location
from conformance.model.files import write_chunks
from conformance.model.result import DECIDED, Result
from conformance.reporters import caveats, text
from conformance.reporters.outcomes import Outcome, outcomes
from conformance.reporters.steps import next_steps
from conformance.run.gate import Gate

_CASES_SHOWN = 20


class ConfigurationFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item | pytest.Collector]:
        try:
            gate = Gate(Config(self.path))
        except ConformanceError as error:
            raise self.CollectError(text.visible(str(error), 2_000)) from None
        # The baseline may list a target that has left the configuration, and that fails the gate.
        for name, listed in gate.baseline.listed_cases().items():
            yield TargetCases.from_parent(self, name=_ascii(name), gate=gate, target=name, listed=listed)
        for number, problem in enumerate(gate.unchecked(), 1):
            item = Problem.from_parent(self, name=f"problem-{number}", place=Location(self.path), problem=problem)
            item.add_marker("conformance")
            yield item


class TargetCases(pytest.Collector):
    def __init__(self, *, gate: Gate, target: str, listed: list[str], **node: Any) -> None:
        super().__init__(**node)
        self.add_marker("conformance")
        self._gate = gate
        self._target = target
        self._listed = listed
        self._places: dict[str, Location] = {}

    def collect(self) -> Iterator[pytest.Item]:
        home, item = Location(self.path), CaseItem
        for session in self._gate.narrowed(self._target).sessions:
            home = session.target.location
            if session.target.backend == "retriever" and _has_django_database(self.config):
                item = DatabaseCaseItem
            cases = [case for case in self._gate.cases if session.runs(case)]
            self._places = {case.id: case.location or home for case in cases}
            if self._gate.derives(session):
                self._places[ALL_DERIVED] = home
            if self._gate.scope.probes:
                self._places[ALL_ABILITIES] = home
            for recording in self._gate.recordings(session):
                self._places.setdefault(self._item_of(recording.case), home)
            for tag in session.target.languages:
                if not session.target.selects(tag, (case.lang for case in cases)):
                    problem = f"{home}: the target lists the language {tag} and has no case in it"
                    yield Problem.from_parent(self, name=tag, place=home, problem=problem)
        for case in self._listed:
            self._places.setdefault(self._item_of(case), home)
        for case, place in self._places.items():
            yield item.from_parent(self, name=_ascii(case), place=place, case=case)

    def outcomes(self, case: str) -> list[Outcome]:
        return self._outcomes.get(case, [])

    def _item_of(self, case: str) -> str:
        of_trap = f"{case.partition('/')[0]}/*"
        return of_trap if of_trap in self._places and self._gate.scope.is_derived(case) else case

    def problems(self, case: str) -> list[str]:
        """What is wrong with the whole target fails its undecided cases or, if it has none, every case."""
        decided = self._decided
        return [] if case in decided and self._selected - decided else self._problems

    @cached_property
    def _problems(self) -> list[str]:
        have_items = set(self._gate.unchecked())
        return [problem for problem in self.result.problems if problem not in have_items]

    @cached_property
    def result(self) -> Result:
        is_whole = len(self._selected) == len(self._places)
        part = self._gate.narrowed(self._target, None if is_whole else self._selected)
        return _once_for_all_workers(self.config, f"{self.path}::{self.name}", part.run)

    @cached_property
    def next_steps(self) -> list[str]:
        """They are the whole target's, since an update for one case would accept the others' failures too."""
        return [*caveats.sentences(self.result.targets), *next_steps(self.result)]

    @cached_property
    def _selected(self) -> set[str]:
        return {item.case for item in self.session.items if isinstance(item, CaseItem) and item.parent is self}

    @cached_property
    def _outcomes(self) -> dict[str, list[Outcome]]:
        by_item: dict[str, list[Outcome]] = {}
        for outcome in outcomes(self.result):
            if outcome.target.name == self._target:
                by_item.setdefault(self._item_of(outcome.case), []).append(outcome)
        return by_item

    @cached_property
    def _decided(self) -> set[str]:
        decided = (check for check in self.result.checks if check.status in DECIDED and check.check != "drift")
        return {self._item_of(check.case) for check in decided}


class _Item(pytest.Item):
    def __init__(self, *, place: Location, **node: Any) -> None:
        super().__init__(**node)
        self.place = place

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.place.path, (self.place.line or 1) - 1, self.nodeid.partition("::")[2]

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        """A traceback through this module would say nothing, and is slow to make."""
        if isinstance(excinfo.value, pytest.fail.Exception):
            return str(excinfo.value)
        return super().repr_failure(excinfo, style)


class Problem(_Item):
    """Something that should be checked and has no case to fail."""

    def __init__(self, *, problem: str, **node: Any) -> None:
        super().__init__(**node)
        self.problem = problem

    def runtest(self) -> NoReturn:
        pytest.fail(text.visible(self.problem, 2_000))


class CaseItem(_Item):
    parent: TargetCases

    def __init__(self, *, case: str, **node: Any) -> None:
        super().__init__(**node)
        self.case = case

    def runtest(self) -> None:
        own = self.parent.outcomes(self.case)
        if blocking := [outcome for outcome in own if outcome.blocks]:
            steps = self.parent.next_steps
            reports = [outcome.report for outcome in blocking[:_CASES_SHOWN]]
            more = [f"And {len(blocking) - _CASES_SHOWN:,} more cases."] if len(blocking) > _CASES_SHOWN else []
            pytest.fail("\n".join([blocking[0].summary, *reports, *more, *steps]))
        outcome = min(own, key=lambda one: ("expected", "passed", "unsupported").index(one.kind), default=None)
        if problems := self.parent.problems(self.case):
            pytest.fail("\n".join(text.visible(problem, 2_000) for problem in problems))
        if outcome is None or outcome.kind == "unsupported":
            pytest.skip(outcome.summary if outcome else "the engine shows nothing to compare")
        if outcome.kind == "expected":
            pytest.xfail(outcome.summary)
            pytest.fail(outcome.report)  # Under --runxfail, `xfail` returns.


class DatabaseCaseItem(CaseItem, pytest.Function):
    """pytest-django gives its test database only to a function that asks for the `db` fixture."""

    def __init__(self, **node: Any) -> None:
        super().__init__(callobj=lambda db: None, **node)


def _has_django_database(config: pytest.Config) -> bool:
    settings = getattr(sys.modules.get("django.conf"), "settings", None)
    if settings is None or not settings.configured or not config.pluginmanager.has_plugin("django"):
        return False
    return any(not keys.get("ENGINE", "dummy").endswith("dummy") for keys in settings.DATABASES.values())


def _ascii(name: str) -> str:
    return name.encode("unicode_escape").decode()


def _once_for_all_workers(config: pytest.Config, key: str, run: Callable[[], Result]) -> Result:
    """Under pytest-xdist one worker runs a target, and the others wait for its result instead of loading the engine."""
    run_id = getattr(config, "workerinput", {}).get("testrunuid")
    if not run_id or not config.option.basetemp:
        return run()
    name = sha256(f"{run_id} {sys.executable} {key}".encode()).hexdigest()[:24]
    path = Path(config.option.basetemp).parent / f"conformance-{name}.json"
    with FileLock(path.with_suffix(".lock")):
        if path.exists():
            return msgspec.json.decode(path.read_bytes(), type=Result)
        result = run()
        write_chunks(path, [msgspec.json.encode(result)])
        return result
