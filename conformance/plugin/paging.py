"""The paging of the application's request. The cases do without it, so that each of their documents can show."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from conformance.model.errors import ConformanceError, Location
from conformance.plugin.waivers import how_to_waive, is_waived


class Paging(NamedTuple):
    """An engine's parameters: `starts` has each one's value on the first page, and `sizes` limit a page's length."""

    starts: Mapping[str, int]
    sizes: tuple[str, ...]

    def require_best_hit(
        self, request: Mapping[str, Any], location: Location | None, waivers: Mapping[str, str] | None = None
    ) -> None:
        """Stops at a page that lacks the best hit, which no case would notice. Without `waivers` none is offered."""
        for name, value in request.items():
            if not str(value).isdecimal() or is_waived(name, waivers or {}):
                continue
            if (name in self.sizes and int(value) == 0) or (name in self.starts and int(value) != self.starts[name]):
                advice = "" if waivers is None else f", or {how_to_waive([name])}"
                raise ConformanceError(
                    f"with `{name}: {value}`, the search never returns its best hit; "
                    f"give the request for the first page{advice}",
                    location,
                )
