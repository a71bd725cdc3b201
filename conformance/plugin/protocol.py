"""The protocol between the runner and an engine."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing
from pathlib import Path
from types import MappingProxyType
from typing import Any, ClassVar, Generic, Literal, TypeVar, cast

from msgspec.structs import replace

from conformance.config.settings import Settings
from conformance.config.targets import Target
from conformance.config.user_code import CodeRaisedError
from conformance.languages.tags import best_match
from conformance.model.caveats import Caveat
from conformance.model.corpus import CorpusOptions
from conformance.model.definition_rules import DefinitionRule
from conformance.model.errors import Location, import_library
from conformance.model.explanation import StagesByField
from conformance.model.remedy import Remedies, Trait
from conformance.model.trials import DeclaredParity, Document, Engine, Input, Marked, Observation, Query, Refusal, Trial
from conformance.plugin.capture import Capture
from conformance.plugin.deployed import DeployedSearch
from conformance.plugin.draft import Draft, DraftTarget
from conformance.plugin.findings import Finding, RepositoryFile
from conformance.plugin.fixer import Fixer
from conformance.plugin.index import LiveIndex
from conformance.plugin.prepare.fixer import PreparationFixer
from conformance.plugin.whole_corpus import ScratchIndex

S = TypeVar("S", bound=Settings)
T = TypeVar("T", Document, Query)


class Backend(ABC, Generic[S]):
    """One engine, opened for one target.

    A backend observes and never judges: it reports the terms that the engine stored, the terms that its query path
    made, and its hits. It receives text with `prepare_document` and `prepare_query` already applied.

    A fault with one text is a `Refusal` in that text's place. A fault with the whole target is a raised
    `ConformanceError`, or `UnreachableError` if `start` could open no connection.
    """

    settings_type: ClassVar[type[Settings]] = Settings
    # The modules that it imports only when it needs them, each with what `pip install` takes to get it.
    libraries: ClassVar[Mapping[str, str]] = {}
    # What mends each cause on this engine. A cause that is not listed gets the general remedy.
    # A backend may set its own in `__init__` or `start`.
    remedies: Remedies = MappingProxyType({})
    # False where languages with equal keys get the same analysis, so that `fuzz` need search only one of them.
    tells_languages_apart: ClassVar[bool] = True
    # True where `Document.beside` is written into the document, so that `audit` can probe a document's length.
    joins_languages: ClassVar[bool] = False
    # True where two targets may run at once. Two of one backend could otherwise want the same lock or file.
    runs_side_by_side: ClassVar[bool] = False
    # What `audit` advises where languages share their ranking statistics.
    statistics_remedy: ClassVar[str] = "Give each language an index of its own."
    # A folder with a folder for each profile, and the keys that `profile` writes beside a profile's own.
    profiles: ClassVar[Path | None] = None
    connection_keys: ClassVar[Mapping[str, Any]] = {}
    # What `fix` changes. The default mends the text in front of the engine.
    fixer: ClassVar[type[Fixer]] = PreparationFixer
    # What `recognises` takes, in words for the user, and the option of `measure` that `sample` serves.
    init_sources: ClassVar[str | None] = None
    samples: ClassVar[Literal["index", "table"] | None] = None

    def __init__(self, target: Target) -> None:
        """Validates every language's keys and touches no engine."""
        self.target, target.profiles = target, self.profiles
        self._settings = {lang: target.settings(lang, self.settings_type) for lang in target.configured_languages()}
        self._filtered: dict[str, set[str]] = {}
        self.configured = {lang: self.settings(lang) for lang in self._settings}

    def settings(self, lang: str) -> S:
        """The keys for a document's language or a query's locale."""
        if lang not in self._settings:
            # Reading the keys again would import their code again, if another target has a module of the same name.
            tag = best_match(self.target.stand_ins.get(lang, lang), self.configured)
            self._settings[lang] = self.configured[tag] if tag else self.target.settings(lang, self.settings_type)
        return cast(S, self._settings[lang])

    @classmethod
    def require_libraries(cls) -> None:
        for module, requirement in cls.libraries.items():
            import_library(module, requirement)

    def location_of(self, lang: str, *keys: str) -> Location | None:
        """Gives the file and line of the first of these keys that is written for a language, for an error about it."""
        written = self.target.keys(lang, self.settings_type)
        return next((written[key].location for key in keys if key in written), None)

    def prepared(self, text: T) -> T | Refusal:
        """Passes a document or a query through the application's `prepare_document` or `prepare_query`."""
        if isinstance(text, Document):
            code = self.settings(text.lang).prepare_document
        else:
            code = self.settings(text.locale).prepare_query
        try:
            if code and isinstance(text, Document) and text.fields:
                kept = self._filtered_fields(text.lang)
                whole = Document.of({name: v if name in kept else code.text(v) for name, v in text.fields}, text.lang)
                return replace(text, text=whole.text, fields=whole.fields)
            return replace(text, text=code.text(text.text)) if code else text
        except CodeRaisedError as error:
            return error.refusal()

    def _filtered_fields(self, lang: str) -> set[str]:
        """Names the fields whose values a query compares, and which the application does not prepare as text."""
        if lang not in self._filtered:
            self._filtered[lang] = self.other_values(lang).keys() - {field.name for field in self.inputs(lang)}
        return self._filtered[lang]

    @abstractmethod
    def start(self) -> Engine:
        """Reach the engine and say what it is."""

    @abstractmethod
    def observe(self, trials: Sequence[Trial]) -> Iterable[Observation]:
        """One observation for each trial, in order. None may depend on the other trials."""

    def close(self) -> None:
        """Remove all scratch space. It is called after a failed or interrupted `start` too."""

    def inputs(self, lang: str) -> Sequence[Input]:
        """After `start`: the fields that a language's text may be written to and found in, the main one first.

        The run confirms each by planting a word in it. With none, the backend has one input and gets plain texts only.
        """
        return ()

    def other_values(self, lang: str) -> Mapping[str, str]:
        """After `start`: for each field that the target's keys fill with a fixed value, another value that it can have.

        Whole documents with these show what the query filters and ranks by.
        """
        return {}

    def filter_values(self, lang: str) -> Mapping[str, Sequence[str]]:
        """After `start`: for fields of `other_values`, more values that the query's filters may treat apart.

        A made-up value cannot show that a filter lets in one value more, or keeps out one fewer.
        """
        return {}

    def nullable_fields(self, lang: str) -> Sequence[str]:
        """After `start`: the fields in which no value, such as SQL's NULL, may act otherwise than an empty text.

        A whole document may name these in its `nulls`, which shows whether it is still found without them.
        """
        return ()

    def highlights(self, searches: Sequence[tuple[Document, Query]]) -> Iterable[Marked | Refusal | None]:
        """Gives what the application's highlighting marks when each query is asked of its document.

        None where the application asks for no highlight, or the query misses. A hit without a highlight is `{}`.
        """
        return [None] * len(searches)

    def stages(self, text: Document | Query) -> StagesByField:
        """For `explain`: each step of this text's analysis on its own side, by field, where the engine can tell."""
        return {}

    def traits(self, lang: str) -> Trait:
        """After `start`: says what a language's setup does, for the remedies that have `when` or `unless`."""
        return Trait.NONE

    def builds_query(self, locale: str) -> bool:
        """False where the query is the application's own, which may not know the modes `phrase` and `prefix`."""
        return True

    def caveat(self, lang: str) -> Caveat | None:
        """After `start`: says how the target is only a copy of the application's search, or a guess at it.

        Reports show it beside the verdict, which it never changes. None where the application's own code is run.
        """
        return None

    def splits_query(self, locale: str) -> bool:
        """False where a query is compared as one string, so that asking its words one at a time proves nothing."""
        return True

    def default_parity(self, lang: str) -> DeclaredParity:
        """How the sides differ by the engine's own design, where the target declares nothing."""
        return DeclaredParity()

    def designed_parity(self, lang: str) -> DeclaredParity:
        """After `start`, from `builtin@3` on: `default_parity`, with the expansions that the definition shows."""
        return self.default_parity(lang)

    def parity_in_effect(self, lang: str) -> DeclaredParity:
        """After `start`: returns the parity that the target declares, or else the one that its edition implies."""
        settings = self.settings(lang)
        if settings.parity is not None:
            return DeclaredParity(settings.parity, settings.reason)
        return self.designed_parity(lang) if self.target.since_edition_3 else self.default_parity(lang)

    def definition_rules(self, lang: str) -> Iterable[DefinitionRule]:
        """After `start`: what the searched fields' analysis promises in a language, for the cases of `definition`."""
        return ()

    def input_rules(self, lang: str, name: str | None) -> Iterable[DefinitionRule] | None:
        """After `start`, from builtin@3 on: the rules of the fields that one input reaches, or a plain text if None.

        Without it, `definition_rules` are tested in the main input. Give one tuple for inputs that have the same rules,
        so that a long list is read once.
        """
        return None

    def live_sources(self) -> Iterable[str]:
        """After `start`, for `diff`: the names of what the definition takes from the server, and from no file."""
        return ()

    @staticmethod
    def recognises(source: str, head: bytes) -> float:
        """For `init`: how surely, from 0 to 1, this address or file is the engine's own. `head` is a file's start."""
        return False

    @staticmethod
    def draft(sources: Sequence[str], folder: Path) -> Draft:
        """For `init`: the targets of recognised sources, for a configuration in `folder`."""
        raise NotImplementedError("a backend that has `recognises` needs `draft`")

    @classmethod
    def finding_in(cls, file: RepositoryFile) -> Finding | None:
        """For `init FOLDER`: says what a file, or a folder of pages, is to this engine. It is asked about thousands.

        By default, what `recognises` is quite sure of is a source for `draft`.
        """
        return Finding() if (cls.recognises(str(file.path), file.content) or 0) >= 1 else None

    @staticmethod
    def adopt_request(capture: Capture, targets: Sequence[DraftTarget], draft: Draft) -> bool:
        """For `init --request`: makes a captured search the query of one of this engine's drafted `targets`.

        Returns False if it is no request of this engine.
        """
        return False

    def scratch_index(self) -> ScratchIndex | None:
        """After `start`: an empty index for a whole corpus. Without one, the corpus is observed as one ranked trial."""
        return None

    def deployed(self) -> DeployedSearch | None:
        """Gives the search of a target that cannot index, and so is read-only. It touches no engine.

        `measure` then calls `start`, and asks this search alone. The commands that index documents refuse the target.
        """
        return None

    def live_index(self, name: str, options: CorpusOptions) -> LiveIndex | None:
        """The user's own index or table, of the kind that `samples` names. Its `sample` needs no `start`."""
        return None

    def sample(self, name: str, options: CorpusOptions, size: int, seed: int) -> Iterable[tuple[bool, str, str]]:
        """For `measure`, with no `start`: of each random live document, whether all were drawn, its text and tag."""
        if (live := self.live_index(name, options)) is None:
            raise NotImplementedError("a backend that has `samples` needs `live_index` or `sample`")
        with closing(live):
            drawn = list(live.sample(size, seed))
        return [(len(drawn) < size, document.text, document.lang) for document in drawn]
