"""Which fixes to keep. It knows no engine: `run` gives the real verdicts of the setup with some changes."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple

from conformance.fix.verdicts import FixVerdict, Identity, Verdicts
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
    ) -> None:
        self.fixes = {fix.name: fix for fixes in rounds for fix in fixes}
        self.kept: ChangeSet = frozenset()
        self.harmful: dict[Change, str] = {}
        self.refused: dict[Change, str] = {}
        self.rejected: dict[Change, str] = {}
        self.steps: list[KeptStep] = []
        self._is_wanted = is_wanted
        self._objection = objection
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
            self._try_edit(fix, {i: verdict for i, verdict in self._failures().items() if verdict.is_own})
        return self.kept

    def _failures(self, causes: Collection[str] | None = None) -> dict[Identity, FixVerdict]:
        wanted = (item for item in self._now.failures().items() if self._is_wanted(item[1].cause or "unknown"))
        return {identity: verdict for identity, verdict in wanted if causes is None or verdict.cause in causes}

    def _try_edit(self, fix: Fix, failures: dict[Identity, FixVerdict]) -> bool:
        """Only the failing cases run, until one of them is mended."""
        tags = {identity: self._tag_of(verdict.lang) for identity, verdict in failures.items()}
        changes = frozenset(Change(fix.name, tag) for tag in tags.values() if fix.suits(tag)) - self._tried - self.kept
        if not changes:
            return False
        self._tried |= changes
        among = {identity for identity, tag in tags.items() if Change(fix.name, tag) in changes}
        if mended := self._mended_by(changes, among):
            self._attempt(frozenset(Change(fix.name, tags[identity]) for identity in mended))
        return True

    def _mended_by(self, changes: Iterable[Change], among: Collection[Identity]) -> set[Identity]:
        outcome = self._run(self._with(frozenset(changes)), {identity.case for identity in among})
        return set() if isinstance(outcome, str) else set(self._now.mended_in(outcome)) & set(among)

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
        elif broken := self._before.broken_in(outcome):
            hurt = {self._tag_of(verdict.lang) for verdict in broken.values()}
            beside = frozenset(
                Change(name, c.lang) for c in changes if c.lang in hurt and (name := self.fixes[c.fix].beside)
            )
            # A further field can find more and rank better. It cannot take a false hit back.
            if beside - setup and all(identity.check in {"ranking", "recall"} for identity in broken):
                self._attempt(changes, beside, are_needed=are_needed)
            else:
                identity, verdict = next(iter(broken.items()))
                self._narrow(changes, hurt, self.harmful, f"{identity.case}: {verdict.finding}")
        elif (gaining := changes if are_needed else self._gaining(changes, outcome)) != changes:
            if gaining:
                self._attempt(gaining, frozenset(h for h in helpers if any(c.lang == h.lang for c in gaining)))
        elif not self._gains(outcome):
            return
        elif why := self._objection(self.kept, setup):
            self._narrow(changes, set(), self.rejected, why)
        else:
            self.steps.append(KeptStep(self.kept, setup, self._now, outcome))
            self._tried -= self.kept - setup
            self.kept, self._now = setup, outcome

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

    def _gaining(self, changes: ChangeSet, outcome: Verdicts) -> ChangeSet:
        """Where a language gains from several changes at once, each must have mended a cause that it treats."""
        mended = {(self._now[i].cause, self._tag_of(self._now[i].lang)) for i in self._now.mended_in(outcome)}
        better = {tag for tag in {change.lang for change in changes} if self._gains(outcome, tag)}
        return frozenset(
            change
            for change in changes
            if change.lang in better
            and (
                sum(other.lang == change.lang for other in changes) == 1
                or any((cause, change.lang) in mended for cause in self.fixes[change.fix].causes)
            )
        )

    def _gains(self, outcome: Verdicts, tag: str | None = None) -> bool:
        """Fewer checks fail, and no more queries miss. A gated case of the user's own outweighs built-in ones."""
        now = self._now
        mended, spoiled = (
            [i for i in identities if tag in {None, self._tag_of(now[i].lang)}]
            for identities in (now.mended_in(outcome), now.spoiled_in(outcome))
        )
        if any(now[i].is_own and now[i].gated for i in mended) and not any(now[i].is_own for i in spoiled):
            return True
        found, lost = (sum(identity.check == "recall" for identity in some) for some in (mended, spoiled))
        return len(mended) > len(spoiled) and found >= lost

    def _try_the_rest_together(self) -> None:
        """For a failure with several causes, or an unknown one. Only the failing cases run until one is mended."""
        failures = self._failures()
        tags = sorted({self._tag_of(verdict.lang) for verdict in failures.values()})
        settled = self.kept | self.harmful.keys() | self.refused.keys() | self.rejected.keys()
        rest = [Change(f.name, tag) for tag in tags for f in reversed(self.fixes.values()) if f.suits(tag)]
        rest = [change for change in rest if change not in settled and not self.fixes[change.fix].is_edit]
        if not (rest and (mended := self._mended_by(rest, failures))):
            return
        needed = set(rest)

        def drop_needless(some: list[Change]) -> None:
            if self._mended_by(needed - set(some), mended) == mended:
                needed.difference_update(some)
            elif len(some) > 1:
                drop_needless(some[: len(some) // 2])
                drop_needless(some[len(some) // 2 :])

        helped = {self._tag_of(failures[identity].lang) for identity in mended}
        drop_needless([change for change in rest if change.lang not in helped])
        drop_needless([change for change in rest if change.lang in helped])
        if needed:
            self._attempt(frozenset(needed), are_needed=True)

    def _with(self, changes: ChangeSet) -> ChangeSet:
        changes |= {Change(name, c.lang) for c in changes for name in self.fixes[c.fix].needs} - self.kept
        return self.kept - {Change(name, c.lang) for c in changes for name in self.fixes[c.fix].replaces} | changes
