"""lunr and MiniSearch: the scripts in this folder are adapters, which load the library from the user's project."""

from pathlib import Path
from typing import Annotated, Any, ClassVar

from msgspec import Meta

from conformance.backend.adapter import AdapterBackend, ProcessSettings
from conformance.engines.javascript import remedies as advice
from conformance.model.files import packaged


class JavaScriptSettings(ProcessSettings, frozen=True, kw_only=True):
    module: Annotated[Path | None, Meta(description="A JavaScript file that exports the application's options.")] = None
    field: Annotated[tuple[str, ...], Meta(description="The fields that get the text. Default: all of them.")] = ()


class JavaScriptBackend(AdapterBackend[JavaScriptSettings]):
    settings_type = JavaScriptSettings
    script: ClassVar[str]

    def arguments(self, lang: str) -> tuple[str, ...]:
        return ("node", str(Path(__file__).with_name(self.script)))

    def options(self, lang: str) -> dict[str, Any]:
        settings = self.settings(lang)
        module = settings.module and settings.module.resolve()
        # A profile's module lies among our own files, far from the user's packages.
        is_users = module and self.target.keys(lang)["module"].location.path == self.target.location.path
        return {
            "module": module and str(module),
            "project": str(module.parent if module and is_users else self.folder),
            "fields": settings.field,
        }

    def why_not_started(self, program: str, error: OSError) -> str:
        return (
            f"cannot run Node.js (`{program}`: {error.strerror}); install version 18 or newer, "
            "with `apt install nodejs npm`, `brew install node` or `winget install OpenJS.NodeJS.LTS`"
        )


class LunrBackend(JavaScriptBackend):
    script = "lunr.mjs"
    profiles = packaged("analyzers") / "lunr"
    remedies = advice.LUNR


class MiniSearchBackend(JavaScriptBackend):
    script = "minisearch.mjs"
    profiles = packaged("analyzers") / "minisearch"
    remedies = advice.MINISEARCH
