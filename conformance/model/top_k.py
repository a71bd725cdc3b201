"""An engine that returns only its best hits, and does not say how many it has."""

from conformance.model.trials import Answer


class FullTopK(Answer, gc=False):
    """The list is as long as the engine makes one, so more documents may match."""
