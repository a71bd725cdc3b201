"""The backend `site`. It is read-only: `measure` asks its search, and nothing can be indexed."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import ClassVar

from conformance import (
    Backend,
    ConformanceError,
    Draft,
    DraftTarget,
    Engine,
    Keys,
    Observation,
    Target,
    Trial,
    path_from,
)
from conformance.engines.site.search import SiteSearch
from conformance.engines.site.settings import SiteSettings
from conformance.languages import ALL


class SiteBackend(Backend[SiteSettings]):
    settings_type = SiteSettings
    libraries: ClassVar[Mapping[str, str]] = {"playwright": "analyzer-conformance[site]"}
    init_sources = "the folder of a built site"

    def __init__(self, target: Target) -> None:
        super().__init__(target)
        (lang, settings), *others = self.configured.items()
        own_keys = [key for key in SiteSettings.__struct_fields__ if key in SiteSettings.__annotations__]
        for key in own_keys:
            if any(getattr(other, key) != getattr(settings, key) for _, other in others):
                raise ConformanceError(f"`{key}` holds for the whole site, not for a language", target.location)
        folder = (self.location_of(lang, "site") or target.location).path.parent
        self._search = SiteSearch(settings, folder, target)

    def deployed(self) -> SiteSearch:
        return self._search

    def start(self) -> Engine:
        self.require_libraries()
        return Engine(version=self._search.start(), query_terms_from="none")

    def close(self) -> None:
        self._search.close()

    def observe(self, trials: Sequence[Trial]) -> Iterable[Observation]:
        raise ConformanceError("a site cannot index documents; run `conformance measure` on it")

    def builds_query(self, locale: str) -> bool:
        return False

    @staticmethod
    def recognises(source: str, head: bytes) -> float:
        """Claims a folder whose top pages have a known search."""
        if head or "://" in source:
            return False
        from conformance.engines.site.pages import is_built_site

        return is_built_site(Path(source))

    @staticmethod
    def draft(sources: Sequence[str], folder: Path) -> Draft:
        draft = Draft()
        for number, source in enumerate(sources, 1):
            keys = Keys({"backend": "site", "site": path_from(folder, source)})
            keys.comments["site"] = "Build the site first. `conformance measure` types into its own search box."
            draft.targets.append(DraftTarget("site" if number == 1 else f"site-{number}", keys, {ALL: Keys()}))
        return draft
