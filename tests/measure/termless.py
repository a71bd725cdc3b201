"""An engine that shows hits and no terms."""

from conformance.engines.python.backend import PythonBackend


class TermlessBackend(PythonBackend):
    def observe(self, trials):
        for seen in super().observe(trials):
            for outcome in (*seen.documents, *seen.queries):
                outcome.terms = None
            yield seen
