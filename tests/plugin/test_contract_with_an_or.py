"""The contract excuses `spoon|fork` for an OR alone."""

import re

import pytest

from conformance.contract import BackendContract

BACKEND = """
    import re
    from conformance import Answer, Backend, Engine, Observation, Settings, Stored

    class Or(Backend[Settings]):
        settings_type = Settings

        def start(self):
            return Engine(version="1", query_terms_from="none")

        def finds(self, query, words):
            return any(word in words for word in re.findall(r"[\\w:]+", query))

        def observe(self, trials):
            for trial in trials:
                held = [re.findall(r"[\\w:]+", document.text) for document in trial.documents]
                hits = [{n: 1.0 for n, words in enumerate(held) if self.finds(q.text, words)} for q in trial.queries]
                yield Observation([Stored(None) for _ in held], [Answer(None, own) for own in hits])

    class AndWithAnOperator(Or):
        def finds(self, query, words):
            return any(set(re.findall(r"[\\w:]+", part) or ["*"]) <= set(words) for part in query.split("|"))
"""


def test_an_or_may_split_at_a_bar_and_an_and_may_not_obey_it(project):
    project.write("bars.py", BACKEND)
    BackendContract().test_query_syntax_is_text({"backend": "bars:Or"}, project.folder)
    with pytest.raises(AssertionError, match=re.escape("found ['spoon|fork']")):
        BackendContract().test_query_syntax_is_text({"backend": "bars:AndWithAnOperator"}, project.folder)
