"""The keys of a `site` target."""

from typing import Annotated

from msgspec import Meta

from conformance import Settings

ADDRESS_RATE = 10.0


class SiteSettings(Settings, frozen=True, kw_only=True):
    site: Annotated[str, Meta(description="The folder of the built site, or its address.")]
    box: Annotated[str | None, Meta(description="A CSS selector for the search box, or the button that opens it.")] = (
        None
    )
    results: Annotated[str | None, Meta(description="A CSS selector for the links of the hits.")] = None
    exclude: Annotated[tuple[str, ...], Meta(description="Globs for the paths of pages that need not be found.")] = ()
    rate: Annotated[
        float | None, Meta(description="Searches a second, at most. Default: 10 for an address, any for a folder.")
    ] = None
    max_searches: Annotated[int, Meta(ge=1, description="The most searches that a run sends.")] = 700

    def __post_init__(self) -> None:
        if self.rate is not None and not self.rate > 0:
            raise ValueError("`rate` must be more than 0 searches a second")
        if self.prepare_document or self.prepare_query:
            raise ValueError("a site is searched as its users search it, so it takes no `prepare_` code")

    @property
    def is_address(self) -> bool:
        return "://" in self.site

    @property
    def rate_in_effect(self) -> float | None:
        return self.rate or (ADDRESS_RATE if self.is_address else None)
