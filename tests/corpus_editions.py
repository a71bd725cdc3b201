"""A digest of each corpus edition. `python -m tests.corpus_editions` records today's."""

import hashlib
import json
from pathlib import Path

from conformance.config.case_files import EDITION, load_cases

RECORD = Path(__file__).with_suffix(".json")


def digest(cases):
    """Covers all that decides a verdict. `why` and `source` may be reworded at any time."""
    decisive = [[c.id, c.locale, c.document, c.match, c.no_match, c.outranks, c.mode, c.level] for c in cases]
    return {"cases": len(cases), "sha256": hashlib.sha256(json.dumps(decisive).encode()).hexdigest()}


def current():
    editions = (f"builtin@{number}" for number in range(1, EDITION + 1))
    return {edition: digest(load_cases([edition], Path())) for edition in editions}


if __name__ == "__main__":
    RECORD.write_text(json.dumps(current(), indent=2) + "\n", encoding="utf-8")
