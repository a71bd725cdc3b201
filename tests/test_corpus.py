"""Lints the built-in cases."""

import json
from collections import Counter, defaultdict
from difflib import SequenceMatcher
from itertools import combinations

import pytest
import regex
import unicodedata2
import yaml
from msgspec.structs import replace

from conformance.model.cases import EDITION, load_cases
from tests import corpus_editions
from tests.project import ROOT

FOLDER = ROOT / "cases"
MAIN_TRAPS = ("turkish-i", "compounds", "cjk", "arabic", "hebrew", "accents")
TRAPS = {*MAIN_TRAPS, "unicode-forms", "scripts", "routing"}
INVISIBLE = regex.compile(r"[[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cf}\p{Z}]--[ \n]]", regex.V1)
SENTENCE_END = regex.compile(r"\p{L}{2}[.!?] \p{Lu}")
NEAR_COPY = 0.85


@pytest.fixture(scope="module")
def cases():
    return load_cases(["builtin"], ROOT)


@pytest.fixture(scope="module")
def texts():
    files = sorted(path for path in FOLDER.rglob("*") if path.suffix in {".yaml", ".yml"})
    return {path.relative_to(FOLDER).as_posix(): path.read_text(encoding="utf-8") for path in files}


@pytest.fixture(scope="module")
def files(texts):
    return {name: yaml.load(text, yaml.CBaseLoader) for name, text in texts.items()}


def test_the_corpus_is_broad(cases):
    assert len(cases) >= 400
    assert len({case.lang.partition("-")[0] for case in cases}) >= 20
    assert sum(len(c.match) * (1 + len(c.outranks)) + len(c.no_match) for c in cases) >= 1_000
    by_trap = Counter(case.trap for case in cases)
    assert [trap for trap in MAIN_TRAPS if by_trap[trap] < 40] == []
    assert by_trap.keys() <= TRAPS


def test_destructive_folding_cannot_score_well(cases):
    assert sum(bool(case.no_match or case.outranks) for case in cases) >= len(cases) / 5


def test_a_file_is_named_for_its_trap_and_language(files):
    assert [name for name, file in files.items() if name != f"{file['trap']}/{file.get('lang')}.yaml"] == []


def test_ids_are_kebab_case(cases):
    assert [c.id for c in cases if not regex.fullmatch(r"[^/]+/[^/]+/[a-z0-9]+(-[a-z0-9]+)*", c.id)] == []


def test_every_case_says_why_in_one_sentence(cases):
    assert [c.id for c in cases if not (c.why or "").endswith(".") or SENTENCE_END.search(c.why)] == []


def test_invisible_and_decomposed_characters_are_written_as_escapes(texts):
    lines = {f"{name}:{n}": line for name, text in texts.items() for n, line in enumerate(text.split("\n"), 1)}
    assert [place for place, line in lines.items() if INVISIBLE.search(line)] == []
    assert [place for place, line in lines.items() if unicodedata2.normalize("NFC", line) != line] == []


def test_rivals_have_the_documents_word_count(cases):
    assert [c.id for c in cases for rival in c.outranks if len(rival.split()) != len(c.document.split())] == []


def test_no_case_is_a_near_copy_of_another(cases):
    groups = defaultdict(dict)
    for case in cases:
        groups[case.lang, case.locale, case.mode][case.id] = "|".join((*case.texts, *case.outranks))
    copies = []
    for group in groups.values():
        for first, second in combinations(group, 2):
            likeness = SequenceMatcher(None, group[first], group[second])
            if likeness.quick_ratio() >= NEAR_COPY and likeness.ratio() >= NEAR_COPY:
                copies.append((first, second))
    assert copies == []


def test_no_case_waits_for_a_later_edition(files):
    written = [(name, case) for name, file in files.items() for case in file["cases"]]
    assert [(name, case["id"]) for name, case in written if int(case.get("since", 1)) > EDITION] == []


def test_a_released_edition_never_changes():
    assert corpus_editions.current() == json.loads(corpus_editions.RECORD.read_bytes()), (
        "The cases of an edition differ from its record, which would turn pinned gates red. Leave a released "
        "edition's cases as they are: raise EDITION in conformance/model/cases.py and give each new case that "
        "number as `since`. To record an edition that is not released yet, run `python -m tests.corpus_editions`."
    )


@pytest.mark.parametrize(
    "change",
    [
        *({key: "other"} for key in ("id", "locale", "document", "mode", "level")),
        *({key: ("other",)} for key in ("match", "no_match", "outranks")),
    ],
)
def test_the_digest_sees_whatever_decides_a_verdict(cases, change):
    assert corpus_editions.digest([replace(cases[0], **change)]) != corpus_editions.digest(cases[:1])
