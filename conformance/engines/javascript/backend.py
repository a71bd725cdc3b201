"""lunr and MiniSearch: the scripts in this folder are adapters, which load the library from the user's project."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, TypeVar

from msgspec import Meta

from conformance.config.profiles import builtin_profiles
from conformance.engines.javascript import remedies as advice
from conformance.engines.javascript.fix import LunrFixer, MiniSearchFixer
from conformance.engines.javascript.vitepress import is_used_by_vitepress
from conformance.model.caveats import Caveat
from conformance.model.definition_rules import DefinitionRule, Operator
from conformance.model.plain_words import PLAIN_WORD, SECOND_WORD
from conformance.model.trials import Answer, Document, Query, Trial
from conformance.plugin.adapter import AdapterBackend, ProcessSettings
from conformance.plugin.preparation import Prepared


class JavaScriptSettings(ProcessSettings, frozen=True, kw_only=True):
    module: Annotated[Path | None, Meta(description="A JavaScript file that exports the application's options.")] = None
    extension: Annotated[
        Path | None, Meta(description="A file that applies after `module`: a lunr plugin, or MiniSearch options.")
    ] = None
    field: Annotated[
        tuple[str, ...], Meta(description="The fields that are tested, the main one first. Default: all.")
    ] = ()


class MiniSearchSettings(JavaScriptSettings, frozen=True, kw_only=True):
    site: Annotated[
        Literal["vitepress", "plain"] | None,
        Meta(description="What runs the options. Default: `vitepress` if a VitePress configuration uses `module`."),
    ] = None


J = TypeVar("J", bound=JavaScriptSettings)


class JavaScriptBackend(AdapterBackend[J]):
    script: ClassVar[str]

    def arguments(self, lang: str) -> tuple[str, ...]:
        return ("node", str(Path(__file__).with_name(self.script)))

    def options(self, lang: str) -> dict[str, Any]:
        settings = self.settings(lang)
        module = settings.module and settings.module.resolve()
        # A profile's module lies among our own files, far from the user's packages.
        is_users = module and self.target.keys(lang)["module"].location.path == self.target.location.path
        if module and settings.folder and module.is_relative_to(self.target.location.path.parent.resolve()):
            is_users = False  # `folder` says where the packages are.
        return {
            "module": module and str(module),
            "extension": settings.extension and str(settings.extension.resolve()),
            "project": str(module.parent if module and is_users else self.folder),
            "fields": settings.field,
        }

    def definition_rules(self, lang: str) -> Iterator[DefinitionRule]:
        """Built-in cases are asked a word at a time under an OR, so few of them would show a change of operator."""
        if self.target.since_edition_3:  # An ability records the operator.
            return
        probe = Prepared(Trial((Document(PLAIN_WORD, lang),), (Query(f"{PLAIN_WORD} {SECOND_WORD}", lang),)), self)
        seen = {probe.trial: self.observe([probe.trial])[0]} if probe.trial else {}
        (answer,) = probe.observation(seen).queries
        if isinstance(answer, Answer):
            yield Operator(any_word=bool(answer.scores))

    def caveat(self, lang: str) -> Caveat | None:
        real_test = "`conformance measure --site` on the built site, or `retriever`"
        module = self.target.keys(lang).get("module")
        if module and module.location.path == self.target.location.path:
            return Caveat("your options run in our own indexing and search code", real_test)
        return Caveat(f"a stock {self.target.backend} stands in for your search", real_test)

    def why_not_started(self, program: str, error: OSError) -> str:
        return (
            f"cannot run Node.js (`{program}`: {error.strerror}); install version 18 or newer, "
            "with `apt install nodejs npm`, `brew install node` or `winget install OpenJS.NodeJS.LTS`"
        )


class LunrBackend(JavaScriptBackend[JavaScriptSettings]):
    settings_type = JavaScriptSettings
    script = "lunr.mjs"
    profiles = builtin_profiles("lunr")
    remedies = advice.LUNR
    fixer = LunrFixer


class MiniSearchBackend(JavaScriptBackend[MiniSearchSettings]):
    settings_type = MiniSearchSettings
    script = "minisearch.mjs"
    profiles = builtin_profiles("minisearch")
    remedies = advice.MINISEARCH
    fixer = MiniSearchFixer

    def options(self, lang: str) -> dict[str, Any]:
        settings = self.settings(lang)
        site = settings.site
        if site is None and settings.module and is_used_by_vitepress(settings.module.resolve(), self.folder):
            site = "vitepress"
        return super().options(lang) | {"site": site}
