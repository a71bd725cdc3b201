"""The result of a run. Every report is rendered from it alone."""

import sys
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from glob import escape as escape_glob
from pathlib import Path
from typing import Literal

from msgspec import UNSET, Struct, UnsetType, field

from conformance.model.abilities import Ability
from conformance.model.audit import Audit
from conformance.model.cases import CaseMode, Derivation, Level, PassedLimit, RuleKind
from conformance.model.caveats import Caveat
from conformance.model.diff import Diff
from conformance.model.errors import ConformanceError, Location
from conformance.model.explanation import Explanation
from conformance.model.files import read_versioned_json, write_json
from conformance.model.measurement import CorpusLanguage, CorpusLoss
from conformance.model.parity import Parity
from conformance.model.searches import Search, Traffic
from conformance.model.shell import command_line
from conformance.model.trials import QueryTermsFrom, TermsByField
from conformance.model.verdict_causes import DEFINITION_REFUSED, DOCUMENT_REJECTED, MATCHES_EVERYTHING, QUERY_REJECTED
from conformance.version import VERSION

SCHEMA = 1
CheckKind = Literal["parity", "self", "recall", "precision", "ranking", "drift", "ability", "highlight"]
Status = Literal["pass", "fail", "known", "fixed", "error", "unsupported"]
Fault = Literal["error", "rejected", "parity", "self", "equivalence"]
# What a status leaves open: a ranking check failed for want of a hit, or to a rival that has the query in another
# field, or a precision check's query is an OR.
Circumstance = Literal["document-not-found", "rival-in-other-field", "some-words-suffice"]
# What an input takes: any text, only values that are searched whole, or only such values as are numbers.
InputKind = Literal["words", "values", "numbers"]
DECIDED = frozenset({"pass", "fail", "known", "fixed"})
FAILING = frozenset({"fail", "known"})
_MOST_TELLING = ("recall", "precision", "ranking", "parity", "self")
_SHORT_EXAMPLE = 50


class Check(Struct, kw_only=True, gc=False):
    """One verdict. In a `parity`, `self` or `drift` check, `query` is the text that was compared.

    A baseline entry that names no check is a `fixed` one without a `document`. `gated` is true of every check that can
    turn the run red, and `required` of an `unsupported` one that does.

    `input` is where the text was written. Where several inputs came out alike, they share one check, and `inputs` lists
    them. Of a target with several, it `is_secondary` unless the main one is among them.
    `record` is the document, if that names its fields, and `rival_record` the rival.
    """

    target: str
    case: str
    trap: str
    lang: str
    level: Level
    check: CheckKind
    status: Status
    document: str | None
    query: str | None = None
    rival: str | None = None
    field: str | None = None
    index_terms: TermsByField | None = None
    query_terms: TermsByField | None = None
    cause: str | None = None
    gated: bool = True
    required: bool = False
    locale: str | None = None
    mode: CaseMode = "all"
    detail: str | None = None
    rival_terms: TermsByField | None = None
    recorded_terms: TermsByField | None = None
    why: str | None = None
    file: str | None = None
    line: int | None = None
    circumstance: Circumstance | UnsetType = UNSET
    derived_from: Derivation | UnsetType = UNSET
    error_source: str | UnsetType = UNSET
    input: str | UnsetType = UNSET
    inputs: list[str] | UnsetType = UNSET
    is_secondary: bool | UnsetType = UNSET
    record: dict[str, str] | UnsetType = UNSET
    rival_record: dict[str, str] | UnsetType = UNSET

    @property
    def every_input(self) -> list[str]:
        return self.inputs or ([self.input] if self.input else [])

    @property
    def is_counted(self) -> bool:
        """Tells whether it is part of the recall loss or the false hits of its inputs."""
        return self.check in {"recall", "precision"} and self.status in DECIDED and self.document is not None

    @property
    def counted_inputs(self) -> list[str]:
        """Gives the inputs in whose own figures it counts. Only the cases that all inputs get can compare them."""
        return self.every_input if self.is_counted and not self.derived_from else []

    @property
    def is_in_headline(self) -> bool:
        """Tells whether it proves something, or turns the gate red."""
        return self.status != "unsupported" or self.required

    @property
    def has_input_to_name(self) -> bool:
        """A target's only input needs no name."""
        return bool(self.inputs) or self.is_secondary is not UNSET

    @property
    def is_miss(self) -> bool:
        """Tells whether a failure of this check means that the query did not find the document."""
        return self.check in {"self", "recall"} or self.circumstance == "document-not-found"

    @property
    def rival_text(self) -> str | None:
        """Gives the rival's words. Of a whole document, `rival` has its fields' names too."""
        return "\n".join(self.rival_record.values()) if self.rival_record else self.rival

    @property
    def is_hit(self) -> bool:
        """Tells of a `recall` or `precision` check, before any baseline, whether the query found the document."""
        return self.status == ("pass" if self.check == "recall" else "fail")

    @property
    def rule(self) -> RuleKind | None:
        """Returns the kind of rule in the target's definition that the case was made from."""
        return self.derived_from.rule if self.derived_from else None

    @property
    def passed_limit(self) -> PassedLimit | None:
        return self.derived_from.passed_limit if self.derived_from else None

    @property
    def least_telling(self) -> tuple[int, bool, bool, bool]:
        """Sorts first the failure that shows a cause best."""
        order = _MOST_TELLING.index(self.check) if self.check in _MOST_TELLING else len(_MOST_TELLING)
        is_long = len(self.document or "") + len(self.query or "") > _SHORT_EXAMPLE
        return order, self.file is None, is_long, self.level != "must"

    @property
    def is_rejected(self) -> bool:
        """Tells whether the engine refused the query or the document."""
        return self.cause in {QUERY_REJECTED, DOCUMENT_REJECTED}

    @property
    def matches_everything(self) -> bool:
        """Tells whether the query also returns an unrelated document."""
        return self.cause == MATCHES_EVERYTHING

    @property
    def is_refused_definition(self) -> bool:
        """Whether the engine would not make the index at all. `detail` then has its reason."""
        return self.cause == DEFINITION_REFUSED

    @property
    def blocks(self) -> bool:
        """Whether this check turns the gate red."""
        return self.status == "error" or self.required or (self.gated and self.status in {"fail", "fixed"})


def verdict_of(checks: Iterable[Check]) -> Check:
    """Of the checks of one explained pair, gives the first that does not pass, or else the last that was asked for."""
    asked = [check for check in checks if check.check in {"recall", "precision", "ranking", "highlight"}]
    return next((check for check in asked if check.status != "pass"), asked[-1])


class Loss(Struct, kw_only=True):
    """The decided recall checks of one target, trap and language."""

    target: str
    trap: str
    lang: str
    lost: int
    decided: int
    recall_loss: float


class AdvisedFailure(Struct, frozen=True):
    case: str
    check: CheckKind
    query: str | None
    input: str | None


class CauseAdvice(Struct, kw_only=True):
    """What a cause means, and what mends it on this target's backend.

    A `remedy` that was chosen for one failure is `about` that one. The cause's others get the `general_remedy`.
    `fixes` name the changes that treat the cause on any engine. This one may have only some of them.
    """

    target: str
    cause: str
    explanation: str
    remedy: str | None = None
    about: AdvisedFailure | UnsetType = UNSET
    general_remedy: str | UnsetType = UNSET
    fixes: list[str] | UnsetType = UNSET

    def is_about(self, check: Check) -> bool:
        """Inputs that come out alike share one check."""
        about = self.about
        is_same = about and about == AdvisedFailure(check.case, check.check, check.query, about.input)
        return bool(about and is_same and (about.input is None or about.input in check.every_input))

    def remedy_for(self, check: Check) -> str | None:
        return self.remedy if self.is_about(check) else self.general_remedy or self.remedy


class BrokenRange(Struct, kw_only=True):
    """Consecutive code points, as `U+XXXX`, that the sweep found to break one rule. `case` shows it on the first."""

    target: str
    lang: str
    fault: Fault
    script: str
    age: str
    first: str
    last: str
    count: int
    case: str


class Declaration(Struct, kw_only=True):
    """Sides that differ on purpose, for some languages."""

    languages: list[str]
    parity: Parity | dict[str, Parity]
    reason: str | None


class Ignored(Struct, kw_only=True):
    glob: str
    reason: str
    cases: int


class InputResult(Struct, kw_only=True):
    """A field that the query reaches. `takes` is None if no word that was planted in it was found."""

    name: str
    languages: list[str]
    is_main: bool
    takes: InputKind | None
    recall_loss: float | None = None


class TargetResult(Struct, kw_only=True):
    """`error` says why the target could not be run, and `skipped` why it was not. Neither has checks.

    `fuzzed` counts the texts or code points that `fuzz` tried. `recall_loss` is the main input's. If the baseline lacks
    the target, `former_names` has those of its targets that the configuration lacks.
    """

    name: str
    backend: str
    engine_version: str | None = None
    query_terms_from: QueryTermsFrom = "none"
    recall_loss: float | None = None
    error: str | None = None
    skipped: str | None = None
    details: dict[str, str] = {}
    notes: list[str] = []
    parity: list[Declaration] = []
    ignored: list[Ignored] = []
    file: str | None = None
    line: int | None = None
    replay: list[str] = []
    fuzzed: int = 0
    inputs: list[InputResult] = []
    abilities: list[Ability] = []
    former_names: list[str] | UnsetType = UNSET
    is_read_only: bool | UnsetType = UNSET
    caveats: list[Caveat] | UnsetType = UNSET

    def replay_command(self, case: str) -> str | None:
        """The shell command that runs one case again."""
        return command_line([*self.replay, "--select", escape_glob(case)]) if self.replay else None

    def fix_command(self, case: str, cause: str) -> str | None:
        """Gives the shell command that mends one case, with the options that replay this target."""
        if "check" not in self.replay:
            return None
        at = self.replay.index("check")
        options = [*self.replay[at + 1 :], "--select", escape_glob(case), "--only", cause, "--out", "fixed"]
        return command_line([*self.replay[:at], "fix", *options])


class TargetProblem(Struct):
    """One of the result's `problems`, with the target whose place in the configuration it points to."""

    target: str
    problem: str

    @classmethod
    def of_error(cls, target: str, error: object) -> "TargetProblem":
        return cls(target, f"{error} (target {target})")


def library_versions() -> dict[str, str | None]:
    return {
        "conformance": VERSION,
        "python": sys.version.split()[0],
        "unicode": unicodedata.unidata_version,
        "icu": getattr(sys.modules.get("icu"), "ICU_VERSION", None),
    }


class Result(Struct, kw_only=True):
    """`problems` are the reasons, other than an `error` check, why the run proves less than it was asked to.

    `notices` are advice about the run as a whole, which changes no verdict.
    """

    schema: int = SCHEMA
    versions: dict[str, str | None] = field(default_factory=library_versions)
    problems: list[str] = []
    target_problems: list[TargetProblem] | UnsetType = UNSET
    notices: list[str] = []
    targets: list[TargetResult]
    losses: list[Loss] = []
    causes: list[CauseAdvice] = []
    explanations: list[Explanation] = []
    sweep: list[BrokenRange] = []
    audit: list[Audit] = []
    corpus: list[CorpusLoss] = []
    corpus_languages: list[CorpusLanguage] = []
    traffic: list[Traffic] = []
    searches: list[Search] = []
    diff: list[Diff] = []
    checks: list[Check]

    @property
    def exit_code(self) -> int:
        if self.problems or any(check.status == "error" for check in self.checks):
            return 2
        over = any(row.blocks for row in self.corpus) or any(log.blocks for log in self.traffic)
        return int(over or any(diff.blocks for diff in self.diff) or any(check.blocks for check in self.checks))

    def add_problems(self, *found: TargetProblem) -> None:
        if found:
            self.problems += [item.problem for item in found]
            self.target_problems = [*(self.target_problems or ()), *found]

    def count_losses(self) -> None:
        """Work out `losses` and each target's and input's `recall_loss` from the checks."""
        decided: Counter[tuple[str, str, str]] = Counter()
        lost: Counter[tuple[str, str, str]] = Counter()
        by_input: dict[tuple[str, str], list[bool]] = defaultdict(list)
        for check in (check for check in self.checks if check.check == "recall" and check.is_counted):
            for name in check.counted_inputs:
                by_input[check.target, name].append(check.status in FAILING)
            if not check.is_secondary:
                cell = (check.target, check.trap, check.lang)
                decided[cell] += 1
                lost[cell] += check.status in FAILING
        self.losses = [
            Loss(target=key[0], trap=key[1], lang=key[2], lost=lost[key], decided=count, recall_loss=lost[key] / count)
            for key, count in sorted(decided.items())
        ]
        for target in self.targets:
            target.recall_loss = pooled_loss(loss for loss in self.losses if loss.target == target.name)
            for found in target.inputs:
                misses = by_input[target.name, found.name]
                found.recall_loss = sum(misses) / len(misses) if misses else None

    def save(self, path: str | Path) -> None:
        """Write the file that `--json` writes."""
        write_json(Path(path), self)


def pooled_loss(losses: Iterable[Loss]) -> float | None:
    counts = [(loss.lost, loss.decided) for loss in losses]
    return sum(lost for lost, _ in counts) / sum(decided for _, decided in counts) if counts else None


def read_result(path: Path) -> Result:
    result = read_versioned_json(path, Result, "schema", SCHEMA)
    # Only a stale baseline entry may name a target that is gone.
    checked = {check.target for check in result.checks if check.document is not None}
    if unlisted := checked - {target.name for target in result.targets}:
        raise ConformanceError(f"it has checks of `{min(unlisted)}`, which is not among its targets", Location(path))
    if result.target_problems is UNSET:
        result.target_problems = _target_problems_by_wording(result) or UNSET
    return result


def _target_problems_by_wording(result: Result) -> list[TargetProblem]:
    """Up to version 0.2, only the start of a problem's sentence told which target it was about."""
    return [
        TargetProblem(target.name, problem)
        for problem in result.problems
        for target in result.targets
        if problem.startswith(target.error or f"{target.file}:{target.line}: ")
    ]
