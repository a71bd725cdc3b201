"""The analyzers that are generated as Python, JavaScript and SQL: what they stem, and what they leave whole."""

import pytest

from conformance.contract import case, run

STEMS = [
    case("nowe samochody", "snowball-or-light", "pl", match=["samochodami"], no_match=["samolot"]),
    case("старая дорога", "snowball", "ru", match=["дорогами"]),
    case("нова сорочка", "light", "uk", match=["сорочками"]),
    case("sokaklarından", "stacked", "tr", match=["sokak"]),
    case("tablet", "no-prefix-of-a-stem", "en", mode="prefix", match=["tabl"], no_match=["tables"]),
    case("walking", "exact-breaks-ties", "en", match=["walking"], outranks=["walked"]),
    case("מדינה", "whole", "he", no_match=["דינה"]),
    case("במדינה", "whole-after-a-prefix", "he", match=["מדינה"], no_match=["דינה"]),
]
SPLITS = [
    case("Nobelpreis", "inside-a-part", "de", match=["Preis"], no_match=["Eis", "Reis"]),
    case("scheinbar ernsthafte", "suffixes", "de", no_match=["Bar", "Haft"]),
    case("Mongolei", "name", "de", no_match=["Ei"]),
    case("Hotelbar", "noun-like-a-suffix", "de", match=["Bar", "Hotel"]),
]


@pytest.fixture(params=["sqlite", "tantivy", "lunr", "minisearch", "postgres"])
def keys(request, engine, library, tmp_path):
    backend = request.param
    if backend in {"lunr", "minisearch"}:
        (tmp_path / "node_modules").symlink_to(library("javascript") / "node_modules")
    server = {"dsn": engine("postgres-18")} if backend == "postgres" else {}
    return {"backend": backend, "profile": "recommended", **server}


def test_forms_meet_and_whole_words_stay_whole(keys, tmp_path):
    cases = STEMS + ([] if keys["backend"] in {"lunr", "minisearch"} else SPLITS)  # These carry no list of parts.
    checks = run(keys | {"languages": sorted({one.lang for one in cases})}, cases, tmp_path)
    assert [(check.case, check.check, check.query) for check in checks if check.status != "pass"] == []
