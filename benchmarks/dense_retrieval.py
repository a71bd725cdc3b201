"""Which traps an embedding escapes, and what fusing it with words adds: python -m benchmarks.dense_retrieval [LANG ...]

It runs the built-in cases on the hybrid example, and needs sentence-transformers. Queries are sent whole.
"""

import runpy
import sys
from collections import Counter
from contextlib import contextmanager
from functools import cache, partial
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace

from conformance.config.case_files import load_cases
from conformance.config.targets import Target
from conformance.multilingual import Index
from conformance.run.session import Session

ROOT = Path(__file__).parent.parent
EXAMPLE = runpy.run_path(str(ROOT / "examples/hybrid/hybrid_search.py"))
LANGUAGES = sys.argv[1:] or ["ar", "de", "fr", "he", "ja", "ko", "tr", "zh"]
vectors_by_text = {}


@cache
def model():
    import torch
    from sentence_transformers import SentenceTransformer

    torch.set_num_threads(1)
    return SentenceTransformer(EXAMPLE["MODEL"], device="cpu")


def embed(texts):
    if new := [text for text in dict.fromkeys(texts) if text not in vectors_by_text]:
        vectors_by_text.update(zip(new, model().encode(new), strict=True))
    return [vectors_by_text[text] for text in texts]


@contextmanager
def build(kind, lang, texts):
    documents = [{"_id": at, "lang": lang, "text": text} for at, text in enumerate(texts)]
    if kind == "words":
        with Index([lang]) as index:
            index.add(documents)
            yield lambda query: [(hit.id, hit.score) for hit in index.search(query, lang)]
        return
    hybrid = EXAMPLE["HybridSearch"](documents, embed)
    with hybrid.index:
        if kind == "vectors":
            yield hybrid.nearest
        else:
            yield lambda query: [(hit.id, hit.score) for hit in hybrid.search(query, lang)]


KINDS = ("words", "vectors", "fused")
BUILDS = SimpleNamespace(**{f"{kind}_{lang}": partial(build, kind, lang) for kind in KINDS for lang in LANGUAGES})


def main():
    if not find_spec("sentence_transformers"):
        print("Skipped: pip install sentence-transformers")
        return
    builtin = load_cases(["builtin"], ROOT)
    cases = [case for case in builtin if case.lang in LANGUAGES and case.locale == case.lang and case.mode == "all"]
    embed([text for case in cases for text in (case.document, *case.match, *case.no_match)])
    asked, failed = Counter(), Counter()
    for kind in KINDS:
        languages = {lang: {"build": f"__main__:BUILDS.{kind}_{lang}"} for lang in LANGUAGES}
        with Session(Target.of(kind, {"backend": "retriever", "languages": languages})).running() as session:
            for check in session.check(cases, diagnose=False, mirrored=False, whole=True):
                for row in {"recall": [check.trap, "all misses"], "precision": ["false hits"]}.get(check.check, []):
                    asked[kind, row] += 1
                    failed[kind, row] += check.status != "pass"
    print(f"{len(cases):,} cases in {', '.join(LANGUAGES)}\n{'':16}{'queries':>9}", *(f"{kind:>8}" for kind in KINDS))
    for row in [*sorted({case.trap for case in cases if case.match}), "all misses", "false hits"]:
        shares = (f"{failed[kind, row] / asked[kind, row]:8.0%}" for kind in KINDS)
        print(f"{row:16}{asked['words', row]:9,}", *shares)


if __name__ == "__main__":
    main()
