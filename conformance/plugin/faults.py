"""How a fault in a backend reaches the user."""

from collections.abc import Iterator
from contextlib import contextmanager

from conformance.config.foreign_errors import described
from conformance.config.targets import Target
from conformance.model.errors import ConformanceError
from conformance.plugin.entry_points import is_built_in


@contextmanager
def reporting_faults(target: Target) -> Iterator[None]:
    """Turns whatever a backend raises into one located message that holds no secret."""
    try:
        yield
    except ConformanceError as error:
        raise error.reworded(target.redact(error.message), error.location or target.location) from None
    except (Exception, SystemExit) as error:
        fault = f"{type(error).__name__}: {error}" if is_built_in(target.backend) else described(error)
        message = f"the {target.backend} backend failed: {fault}"
        raise ConformanceError(target.redact(message), target.location) from None
