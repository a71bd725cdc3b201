"""A running target's inputs: the backend names candidates, and a word that is planted in each confirms it."""

from collections.abc import Hashable, Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple

from conformance.checks.abilities.probing import Asking, Observe, Subject, run_in_step
from conformance.checks.inputs import planting
from conformance.model.abilities import SEARCHED, AbilityKey, Value
from conformance.model.errors import ConformanceError, suggestion
from conformance.model.result import InputKind, InputResult
from conformance.model.trials import Input
from conformance.plugin.protocol import Backend
from conformance.plugin.returned_values import require


class FoundInput(NamedTuple):
    """`name` is None for the one input of a backend that names none. `takes` is None if nothing in it was found."""

    name: str | None
    subject: Subject
    takes: InputKind | None = "words"
    likeness: Hashable | None = None


class TargetInputs:
    def __init__(self, backend: Backend[Any], observe: Observe) -> None:
        self._backend = backend
        self._observe = observe
        self._found: dict[str, list[FoundInput]] = {}
        self.alike = cache(self._alike)

    def confirm(self, languages: Iterable[str]) -> None:
        """Plants words in the inputs of all these languages at once."""
        new = {lang: self._candidates(lang) for lang in sorted(set(languages) - self._found.keys())}
        plantings: dict[Subject, Asking[InputKind | None]] = {}
        for lang, candidates in new.items():
            if len(candidates) > 1:
                subjects = [Subject(lang), *(candidate.subject for candidate in candidates)]
                plantings |= {subject: planting(subject) for subject in subjects}
        kinds = run_in_step(plantings, self._observe)
        for lang, candidates in new.items():
            if len(candidates) > 1:
                confirmed = [candidate._replace(takes=kinds[candidate.subject]) for candidate in candidates]
                candidates = self._main_first(lang, confirmed, kinds[Subject(lang)])
            self._found[lang] = candidates

    def of(self, lang: str) -> list[FoundInput]:
        """Gives a language's inputs, the main one first, with the candidates that are not searched."""
        self.confirm([lang])
        return self._found[lang]

    def as_abilities(self, languages: Sequence[str]) -> dict[AbilityKey, Value]:
        """Tells of each candidate whether it is searched."""
        self.confirm(languages)
        return {
            AbilityKey(lang, SEARCHED, found.name): found.takes is not None
            for lang in languages
            for found in self.of(lang)
        }

    def _alike(self, lang: str) -> list[list[FoundInput]]:
        """Groups the searched inputs by whether they can share a run. The main one's group is the first."""
        main, *others = self.of(lang)
        groups: dict[object, list[FoundInput]] = {}
        for found in (main, *(other for other in others if other.takes)):
            # The main input gets every case, even if it holds whole values.
            takes = "words" if found is main else found.takes
            groups.setdefault(found.name if found.likeness is None else (found.likeness, takes), []).append(found)
        return list(groups.values())

    def described(self) -> list[InputResult]:
        results: dict[tuple[str, bool, InputKind | None], InputResult] = {}
        for lang, inputs in self._found.items():
            for found in inputs:
                if found.name is not None:
                    key = (found.name, found is inputs[0], found.takes)
                    result = results.setdefault(
                        key, InputResult(name=key[0], is_main=key[1], takes=key[2], languages=[])
                    )
                    result.languages.append(lang)
        return list(results.values())

    def _candidates(self, lang: str) -> list[FoundInput]:
        named = self._backend.inputs(lang)
        require(named, Sequence, "what `inputs` returns")
        for candidate in named:
            require(candidate, Input, "each item that `inputs` returns")
        if listed := self._backend.settings(lang).inputs:
            return self._listed(lang, listed, {candidate.name: candidate for candidate in named})
        if len(named) < 2:
            return [FoundInput(named[0].name if named else None, Subject(lang))]
        return [FoundInput(found.name, Subject(lang, (found.name,)), likeness=found.likeness) for found in named]

    def _listed(self, lang: str, listed: Sequence[str | Sequence[str]], named: dict[str, Input]) -> list[FoundInput]:
        inputs, tag = [], self._backend.target.tag_for(lang)
        for entry in filter(None, listed):
            written = [entry] if isinstance(entry, str) else entry
            fields = tuple(name.strip().replace("{lang}", tag).replace("{locale}", tag) for name in written)
            if unknown := next((name for name in fields if name not in named), None):
                advice = suggestion(unknown, list(named)) if named else "this backend names none"
                message = f"`inputs` names `{unknown}`, which the query does not reach in {lang}; {advice}"
                raise ConformanceError(message, self._backend.location_of(lang, "inputs"))
            likeness = named[fields[0]].likeness if len(fields) == 1 else None
            inputs.append(FoundInput(fields[0], Subject(lang, fields), likeness=likeness))
        return inputs or [FoundInput(None, Subject(lang))]

    def _main_first(self, lang: str, inputs: list[FoundInput], plain_text: InputKind | None) -> list[FoundInput]:
        """Where the keys write a plain text to several fields, the first that takes words is the main one.

        If no planted word is found, as behind a filter on the detected language, the definition's word is taken.
        """
        if not any(found.takes for found in inputs):
            return [found._replace(takes="words") for found in inputs]
        if self._backend.settings(lang).inputs:
            if unfound := next((found.name for found in inputs if not found.takes), None):
                message = f"`inputs` names `{unfound}`, and a word that is written there is not found in {lang}"
                raise ConformanceError(message, self._backend.location_of(lang, "inputs"))
        elif plain_text == "words":
            main = next((found for found in inputs if found.takes == "words"), inputs[0])
            return [main, *(found for found in inputs if found is not main)]
        return inputs
