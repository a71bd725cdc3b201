"""What mends a loss, in each generator's own settings."""

from conformance.engines.site.pages import Pages


def remedy(pages: Pages, lang: str, retyping: str | None) -> str | None:
    return None
