"""How often is a missed word's cause `stemming`, for forms of one lemma and for different words?"""

import csv
import os
import random
from itertools import pairwise
from pathlib import Path

from conformance.checks.causes.word_forms import STEMMING
from conformance.checks.diagnosis.naming import diagnose
from conformance.model.result import Check

LANGUAGES = ("cs", "de", "es", "fi", "fr", "pl", "ru")
SAMPLE = 1_000


def is_named_stemming(lang: str, document: str, query: str) -> bool:
    """Diagnoses a miss on an engine that only lowercases."""
    check = Check(
        target="lowercase",
        case="pair",
        trap="pair",
        lang=lang,
        level="must",
        check="recall",
        status="fail",
        document=document,
        query=query,
        index_terms={"text": document.lower().split()},
        query_terms={"text": query.lower().split()},
    )
    return diagnose(check) is STEMMING


def pairs_by_kind(path: Path) -> dict[str, list[tuple[str, str]]]:
    """Returns samples of a form with its own lemma, with a random one, and with that of the next form."""
    with path.open(encoding="utf-8") as file:
        rows = [(row["form"], row["lemma"]) for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)]
    rows = sorted((row for row in rows if row[0].lower() != row[1].lower()), key=lambda row: row[0].lower())
    chance = random.Random(1)

    def mismatched(ordered: list[tuple[str, str]]) -> list[tuple[str, str]]:
        return [(form, other) for (form, lemma), (_, other) in pairwise(ordered) if lemma.lower() != other.lower()]

    kinds = {"forms": rows, "random": mismatched(chance.sample(rows, len(rows))), "neighbours": mismatched(rows)}
    return {kind: chance.sample(pairs, min(SAMPLE, len(pairs))) for kind, pairs in kinds.items()}


def main() -> None:
    if not (shared := os.environ.get("CONFORMANCE_SHARED")):
        print("Skipped: CONFORMANCE_SHARED does not name the folder of word lists.")
        return
    for lang in LANGUAGES:
        for kind, pairs in pairs_by_kind(Path(shared, f"data/words/{lang}_lemmas.tsv")).items():
            named = sum(is_named_stemming(lang, *pair) for pair in pairs)
            print(f"{lang} {kind:10} {named / len(pairs):6.1%} of {len(pairs):,}")


if __name__ == "__main__":
    main()
