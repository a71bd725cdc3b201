"""Which fixes to keep. It knows no engine: `run` gives the real verdicts of the setup with some changes."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple

from conformance.compare.cases import CaseComparison
from conformance.compare.harm import case_losses, gate_breaks, input_losing_most, lost_queries
from conformance.compare.verdicts import CheckKey, Verdicts, failures
from conformance.fix.loss_limit import DEFAULT_MAX_LOSS, over_the_limit
from conformance.model.diff import over_limit
from conformance.model.verdict_causes import UNKNOWN
from conformance.plugin.fixer import Change, ChangeSet, Fix

# The verdicts of these cases, or of all. A text says why the engine would not take the setup.
Run = Callable[[ChangeSet, Collection[str] | None], Verdicts | str]
# Given the changes kept so far and a setup that passes the cases, the harm that the second does elsewhere.
Objection = Callable[[ChangeSet, ChangeSet], str | None]


class KeptStep(NamedTuple):
    """From one setup to the next that was kept."""

    old: ChangeSet
    new: ChangeSet
    before: Verdicts
    after: Verdicts


class Chooser:
    """Greedy, in rounds. A round is one run if all goes well, and is halved until a harmful change stands alone.

    Harm is measured against the user's own setup, and gain against the changes kept so far.
    Only the failures whose cause `is_wanted` are reasons for a change.
    """

    def __init__(
        self,
        rounds: Sequence[Sequence[Fix]],
        before: Verdicts,
        run: Run,
        tag_of: Callable[[str], str],
        is_wanted: Callable[[str], bool] = lambda _: True,
        objection: Objection = lambda *_: None,
        max_loss: float = DEFAULT_MAX_LOSS,
    ) -> None:
        self.fixes = {fix.name: fix for fixes in rounds for fix in fixes}
        self.kept: ChangeSet = frozenset()
        self.harmful: dict[Change, str] = {}
        self.refused: dict[Change, str] = {}
        self.rejected: dict[Change, str] = {}
        self.steps: list[KeptStep] = []
        self._is_wanted = is_wanted
        self._objection = objection
        self._max_loss = max_loss
        self._rounds = rounds
        self._before = self._now = before
        self._run = run
        self._tag_of = tag_of
        self._tried: set[Change] = set()

    def find(self) -> ChangeSet:
        # A mended fault may uncover another, so the rounds go on until the causes suggest nothing new.
        # They start again from the top each time, since an earlier round has the smaller changes.
        while any(map(self._try_round, self._rounds)):
            pass
        self._try_the_rest_together()
        # A cause is read from the terms, and may be wrong. The user's own cases are few enough to try every edit on.
        for fix in (fix for fix in self.fixes.values() if fix.is_edit):
            self._try_edit(fix, {key: verdict for key, verdict in self._failures().items() if verdict.is_user_case})
        return self.kept

    def _failures(self, causes: Collection[str] | None = None) -> Verdicts:
        wanted = (item for item in failures(self._now).items() if self._is_wanted(item[1].cause or UNKNOWN))
        return {key: verdict for key, verdict in wanted if causes is None or verdict.cause in causes}

    def _try_edit(self, fix: Fix, failing: Verdicts) -> bool:
        """Only the failing cases run, until one of them is mended."""
        tags = {key: self._tag_of(verdict.lang) for key, verdict in failing.items()}
        changes = frozenset(Change(fix.name, tag) for tag in tags.values() if fix.suits(tag)) - self._tried - self.kept
        if not changes:
            return False
        self._tried |= changes
        among = {key for key, tag in tags.items() if Change(fix.name, tag) in changes}
        if mended := self._mended_by(changes, among):
            self._attempt(frozenset(Change(fix.name, tags[key]) for key in mended))
        return True

    def _mended_by(self, changes: Iterable[Change], among: Collection[CheckKey]) -> set[CheckKey]:
        outcome = self._run(self._with(frozenset(changes)), {key.case for key in among})
        return set() if isinstance(outcome, str) else set(CaseComparison(self._now, outcome).mended) & set(among)

    def _try_round(self, fixes: Sequence[Fix]) -> bool:
        if all(fix.is_edit for fix in fixes):
            tried = [self._try_edit(fix, self._failures(fix.causes)) for fix in fixes]
            return any(tried)
        found = {(verdict.cause, self._tag_of(verdict.lang)) for verdict in self._failures().values()}
        suggested = {Change(f.name, tag) for f in fixes for cause, tag in found if cause in f.causes and f.suits(tag)}
        if changes := frozenset(suggested - self._tried - self.kept):
            self._tried |= changes
            self._attempt(changes)
        return bool(changes)

    def _attempt(self, changes: ChangeSet, helpers: ChangeSet = frozenset(), *, are_needed: bool = False) -> None:
        setup = self._with(changes | helpers)
        outcome = self._run(setup, None)
        if isinstance(outcome, str):
            self._narrow(changes, set(), self.refused, outcome)
            return
        overall, step = CaseComparison(self._before, outcome), CaseComparison(self._now, outcome)
        if broken := gate_breaks(overall):
            hurt = {self._tag_of(verdict.lang) for verdict in broken.values()}
            beside = frozenset(
                Change(name, c.lang) for c in changes if c.lang in hurt and (name := self.fixes[c.fix].beside)
            )
            # A further field can find more and rank better. It cannot take a false hit back.
            if beside - setup and all(key.check in {"ranking", "recall"} for key in broken):
                self._attempt(changes, beside, are_needed=are_needed)
            else:
                key, verdict = next(iter(broken.items()))
                self._narrow(changes, hurt, self.harmful, f"{key.case}: {verdict.finding}")
        elif (gaining := changes if are_needed else self._gaining(changes, step)) != changes:
            if gaining:
                self._attempt(gaining, frozenset(h for h in helpers if any(c.lang == h.lang for c in gaining)))
        elif not self._gains(step):
            return
        elif why := self._loss_in(overall) or self._objection(self.kept, setup):
            self._narrow(changes, set(), self.rejected, why)
        else:
            self.steps.append(KeptStep(self.kept, setup, self._now, outcome))
            self._tried -= self.kept - setup
            self.kept, self._now = setup, outcome

    def _loss_in(self, cases: CaseComparison) -> str | None:
        """Returns the reason, if more of the ungated queries are lost than the limit allows."""
        losses = case_losses(cases)
        if not over_limit(losses, self._max_loss):
            return None
        worst = input_losing_most(cases)
        key, verdict = next(lost for lost in lost_queries(cases).items() if lost[0].input == worst)
        return over_the_limit("cases", losses["cases"], self._max_loss, f"{key.case}: {verdict.finding}")

    def _narrow(self, changes: ChangeSet, hurt: set[str], verdicts: dict[Change, str], why: str) -> None:
        if len(changes) == 1:
            verdicts[min(changes)] = why
            return
        names = [name for name in self.fixes if any(change.fix == name for change in changes)]
        first = frozenset(change for change in changes if change.fix in names[: len(names) // 2])
        first = first or frozenset(change for change in changes if change.lang not in hurt)
        if not first or first == changes:
            first = frozenset(sorted(changes)[: len(changes) // 2])
        self._attempt(first)
        self._attempt(changes - first)

    def _gaining(self, changes: ChangeSet, step: CaseComparison) -> ChangeSet:
        """Where a language gains from several changes at once, each must have mended a cause that it treats."""
        mended = {(self._now[key].cause, self._tag_of(self._now[key].lang)) for key in step.mended}
        better = {tag for tag in {change.lang for change in changes} if self._gains(step, tag)}
        return frozenset(
            change
            for change in changes
            if change.lang in better
            and (
                sum(other.lang == change.lang for other in changes) == 1
                or any((cause, change.lang) in mended for cause in self.fixes[change.fix].causes)
            )
        )

    def _gains(self, step: CaseComparison, tag: str | None = None) -> bool:
        """Says whether fewer checks fail and no more queries miss. A user's gated case outweighs built-in ones."""
        before = step.before
        mended, broken = (
            [key for key in keys if tag in {None, self._tag_of(before[key].lang)}]
            for keys in (step.mended, failures(step.broken))
        )
        mends_a_user_case = any(before[key].is_user_case and before[key].gated for key in mended)
        if mends_a_user_case and not any(before[key].is_user_case for key in broken):
            return True
        found, lost = (sum(key.check == "recall" for key in some) for some in (mended, broken))
        return len(mended) > len(broken) and found >= lost

    def _try_the_rest_together(self) -> None:
        """For a failure with several causes, or an unknown one. Only the failing cases run until one is mended."""
        failing = self._failures()
        tags = sorted({self._tag_of(verdict.lang) for verdict in failing.values()})
        settled = self.kept | self.harmful.keys() | self.refused.keys() | self.rejected.keys()
        rest = [Change(f.name, tag) for tag in tags for f in reversed(self.fixes.values()) if f.suits(tag)]
        rest = [change for change in rest if change not in settled and not self.fixes[change.fix].is_edit]
        if not (rest and (mended := self._mended_by(rest, failing))):
            return
        needed = set(rest)

        def drop_needless(some: list[Change]) -> None:
            if self._mended_by(needed - set(some), mended) == mended:
                needed.difference_update(some)
            elif len(some) > 1:
                drop_needless(some[: len(some) // 2])
                drop_needless(some[len(some) // 2 :])

        helped = {self._tag_of(failing[key].lang) for key in mended}
        drop_needless([change for change in rest if change.lang not in helped])
        drop_needless([change for change in rest if change.lang in helped])
        if needed:
            self._attempt(frozenset(needed), are_needed=True)

    def _with(self, changes: ChangeSet) -> ChangeSet:
        changes |= {Change(name, c.lang) for c in changes for name in self.fixes[c.fix].needs} - self.kept
        return self.kept - {Change(name, c.lang) for c in changes for name in self.fixes[c.fix].replaces} | changes
