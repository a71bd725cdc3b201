"""The YAML files that hold cases."""

import re
from codecs import BOM_UTF8
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache
from itertools import takewhile
from math import ceil
from pathlib import Path
from typing import Annotated, Any
from unicodedata import category

from msgspec import DecodeError, Meta, Raw, Struct, json

from conformance.config.validation import build, entries, is_nothing, require_mapping
from conformance.config.yaml_file import YamlMap, read_yaml
from conformance.languages.lookup import language_for
from conformance.languages.tags import best_match, language_tag, served_as
from conformance.model.cases import Case, CaseMode, Level, in_one_line
from conformance.model.errors import ConformanceError, Location
from conformance.model.files import MEGABYTE, packaged, read_bytes, read_text
from conformance.model.records import leaves
from conformance.model.trials import Document, FieldTexts

# A case added to the built-in corpus takes the next edition as its `since`, so that pinned gates stay green.
EDITION = 3
MAX_TEXT_LENGTH = 100_000
MAX_QUERIES = 1_000
MAX_RIVALS = 100
MAX_FIELDS = 100
Written = str | dict[str, str | list[Any] | dict[str, Any] | None]
_MAX_MEGABYTES = 64
_CASES_KEY = re.compile(rb'^cases *:|"cases"\s*:\s*\[', re.MULTILINE)
_LIST_LINE = re.compile(r"\s*(#|$|-(?!\s+\w+:\s))")
_OPENS_A_BLOCK = re.compile(r"""[\s-]*["']?\w+["']?\s*:\s*(&\S+\s*)?(#|$)""")
_COMMENT_FOR_A_VALUE = re.compile(r"\s*(?:-|(?:-\s+)?\w+:)\s+(#[^\s#].*?)\s*$")


class CaseEntry(Struct, kw_only=True, forbid_unknown_fields=True):
    """One case, as it is written."""

    id: Annotated[str, Meta(description="Unique within its trap and language, and stable: baselines name it.")]
    document: Annotated[Written, Meta(description="The text that is indexed, or a map from each field to its text.")]
    match: Annotated[tuple[str, ...], Meta(description="Queries that must find the document.")] = ()
    no_match: Annotated[tuple[str, ...], Meta(description="Queries that must not find it.")] = ()
    outranks: Annotated[tuple[Written, ...], Meta(description="Rivals that must come after it for each match.")] = ()
    prefixes: Annotated[str | None, Meta(description="Text that must find it as it is typed, letter by letter.")] = None
    filler: Annotated[str | None, Meta(description="Text that is repeated in front of the document.")] = None
    filler_length: Annotated[int, Meta(ge=1, le=MAX_TEXT_LENGTH, description="In characters, at least.")] = 400
    mode: Annotated[CaseMode, Meta(description="How the queries are asked.")] = "all"
    level: Annotated[Level, Meta(description="Before there is a baseline, only `must` cases are gated.")] = "must"
    lang: Annotated[str | None, Meta(description="Overrides the file's language tag.")] = None
    locale: Annotated[str | None, Meta(description="The searcher's interface locale. Default: `lang`.")] = None
    since: Annotated[int, Meta(ge=1, description="Built-in cases only: the corpus edition that added it.")] = 1
    until: Annotated[int | None, Meta(description="Built-in cases only: the last edition that has it.")] = None
    level_in: Annotated[dict[int, Level], Meta(description="Built-in cases only: its level in earlier editions.")] = {}
    why: Annotated[str | None, Meta(description="The rule, in one sentence.")] = None
    source: Annotated[str | None, Meta(description="Where the rule is written down.")] = None


class CaseFile(Struct, kw_only=True, forbid_unknown_fields=True):
    """A file of cases, as it is written."""

    trap: Annotated[str, Meta(description="The kind of fault that these cases look for.")]
    lang: Annotated[str | None, Meta(description="The BCP 47 tag of the cases' language.")] = None
    cases: Any


def load_cases(
    sources: Iterable[str],
    folder: Path,
    location: Location | None = None,
    is_served: Callable[[str], object] = lambda lang: True,
) -> list[Case]:
    """The cases of `builtin`, `builtin@EDITION`, and files or folders under `folder`, sorted by id.

    A built-in file is named for its language, and is read only if that `is_served`.
    """
    files: dict[Path, tuple[Path, int | None]] = {}
    for source in sources:
        edition = _edition(source, location)
        for path in _case_files(packaged("cases") if edition else folder / source, location):
            if not edition or is_served(path.stem):
                files.setdefault(path.resolve(), (path, edition))
    first_seen: dict[str, Location] = {}
    cases = []
    for path, edition in files.values():
        for case, where in _read_case_file(path, edition):
            if case.id in first_seen:
                raise ConformanceError(f"the id {case.id} is repeated; it first stands at {first_seen[case.id]}", where)
            first_seen[case.id] = where
            cases.append(case)
    return sorted(cases, key=lambda case: case.id)


def case_files(sources: Iterable[str], folder: Path) -> Iterator[Path]:
    """The user's own files among these sources. A wrong source is left for `load_cases` to report."""
    for source in sources:
        with suppress(ConformanceError):
            yield from () if _edition(source, None) else _case_files(folder / source, None)


def builtin_language_like(tag: str) -> str | None:
    """Gives the tag under which the built-in cases have this language: `de` for `de-CH` or `deu`."""
    tags = _builtin_languages()
    return best_match(tag, tags) or served_as(tag, tags) or best_match(language_for(tag).code, tags)


def has_builtin_cases(tag: str) -> bool:
    return any(best_match(lang, [tag]) for lang in _builtin_languages())


@cache
def _builtin_languages() -> frozenset[str]:
    return frozenset(path.stem for path in packaged("cases").glob("*/*.yaml"))


def edition_of(sources: Iterable[str]) -> int | None:
    """The edition of the built-in cases among these sources."""
    return next(filter(None, (_edition(source, None) for source in sources)), None)


def _edition(source: str, location: Location | None) -> int | None:
    name, _, edition = source.partition("@")
    if name != "builtin":
        return None
    if edition not in {"", *map(str, range(1, EDITION + 1))}:
        raise ConformanceError(
            f"there is no corpus edition {source}; this release has editions up to builtin@{EDITION}", location
        )
    return int(edition or EDITION)


def _case_files(path: Path, location: Location | None) -> list[Path]:
    if path.is_file():
        return [path]
    if not path.is_dir():
        raise ConformanceError(f"there is no case file or folder {Location(path)}", location)
    found = [file for file in _files_under(path, set()) if _is_case_file(file)]
    if not found:
        raise ConformanceError(f"the folder {Location(path)} holds no .yaml case file", location)
    return sorted(found)


def _is_case_file(path: Path) -> bool:
    """JSON is YAML too, and Notepad adds .txt to a name. Other files with those suffixes may lie beside the cases."""
    suffix = path.suffix.lower()
    if suffix not in {".json", ".txt"} or path.stat().st_size > _MAX_MEGABYTES * MEGABYTE:
        return suffix in {".yaml", ".yml"}
    content = read_bytes(path).removeprefix(BOM_UTF8)
    with suppress(DecodeError, RecursionError):
        return "cases" in json.decode(content, type=dict[str, Raw])
    return bool(_CASES_KEY.search(content.replace(b"\0", b"")))


def _files_under(folder: Path, seen: set[Path]) -> Iterator[Path]:
    """Unlike `rglob`, this enters linked folders and reports one that it cannot read, so no case is lost unseen."""
    if (real := folder.resolve()) in seen:
        return
    seen.add(real)
    try:
        # Names with a leading dot are editors' and macOS's own files.
        paths = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except OSError as error:
        raise ConformanceError(f"cannot read the folder: {error.strerror}", Location(folder)) from error
    for path in paths:
        yield from _files_under(path, seen) if path.is_dir() else [path]


def _read_case_file(path: Path, edition: int | None) -> Iterator[tuple[Case, Location]]:
    tree = read_yaml(path, _MAX_MEGABYTES)
    lines = [] if edition else read_text(path, _MAX_MEGABYTES).splitlines()
    file = build(CaseFile, entries(tree), tree.location())
    trap = _name(file.trap, tree, "trap")
    file_lang = file.lang and language_tag(file.lang, tree.location("lang"))
    for item in file.cases if isinstance(file.cases, list) else [file.cases]:
        written = require_mapping(item, "each case", tree.location("cases"))
        given = entries(written, always_text={"id", "document"})
        if not given:
            continue
        where = written.location()
        _require_no_lost_text(written, written.keys() & {"match", "no_match", "outranks"}, lines)
        if "outranks" in given and not isinstance(rival := given["outranks"].value, list):
            given["outranks"] = given["outranks"]._replace(value=[rival])
        entry = build(CaseEntry, given, where)
        if edition and not entry.since <= edition <= (entry.until or edition):
            continue
        lang = language_tag(entry.lang, written.location("lang")) if entry.lang else file_lang
        if not lang:
            raise ConformanceError("the key `lang` is missing, on the case and on its file", where)
        fields = _fields(written["document"], written, "document", lines)
        rivals = {
            in_one_line(named) if named else str(rival): named
            for rival in (given["outranks"].value if entry.outranks else ())
            for named in [_fields(rival, written, "outranks", lines)]
        }
        outranks = _texts(tuple(rivals), MAX_RIVALS, written, "outranks")
        case = Case(
            id=f"{trap}/{lang}/{_name(entry.id, written, 'id')}",
            trap=trap,
            lang=lang,
            locale=language_tag(entry.locale, written.location("locale")) if entry.locale else lang,
            document=_with_filler(entry, Document.of(dict(fields), lang).text or str(entry.document), written),
            fields=fields,
            rival_fields=tuple(rivals[rival] for rival in outranks) if any(rivals.values()) else (),
            match=_texts((*entry.match, *_prefixes(entry, written)), MAX_QUERIES, written, "match"),
            no_match=_texts(entry.no_match, MAX_QUERIES, written, "no_match"),
            outranks=outranks,
            mode="prefix" if entry.prefixes else entry.mode,
            level=entry.level_in.get(edition or 0, entry.level),
            why=entry.why,
            source=entry.source,
            location=None if edition else where,
        )
        _require_sense(case, written)
        yield case, where


def _fields(document: str | YamlMap, written: YamlMap, key: str, lines: list[str]) -> FieldTexts:
    """Gives a whole document's fields that hold text, and none for a plain text. A list's items are a line each."""
    if isinstance(document, str):
        return ()
    where = written.location(key)
    items: dict[str, list[str]] = {}
    for path, text in leaves(_without_blanks(document, lines)):
        if isinstance(text, str) and text.strip():
            items.setdefault(path, []).append(text)
        if len(items) > MAX_FIELDS:
            raise ConformanceError(f"`{key}` is over the limit of {MAX_FIELDS:,} fields", where)
    if not items:
        raise ConformanceError(f"`{key}` has no field with a text; put text that holds {{braces}} in quotes", where)
    fields = tuple((path, "\n".join(texts)) for path, texts in items.items())
    _texts(tuple(text for _, text in fields), MAX_FIELDS, written, key)
    return fields


def _without_blanks(value: Any, lines: list[str]) -> Any:
    """Gives a field's value as plain data. It refuses a text that was lost at a comma or a `#`."""
    if isinstance(value, YamlMap):
        _require_no_lost_text(value, value, lines)
        return {name.strip(): _without_blanks(entry.value, lines) for name, entry in entries(value).items()}
    if isinstance(value, list):
        return [_without_blanks(item, lines) for item in value if not is_nothing(item)]
    return str(value)


def _with_filler(entry: CaseEntry, document: str, written: YamlMap) -> str:
    if not (entry.filler or "").strip():
        if "filler_length" in written:
            raise ConformanceError("`filler_length` needs a `filler` to repeat", written.location("filler_length"))
        return document
    if not isinstance(entry.document, str):
        raise ConformanceError("`filler` needs a `document` that is a plain text", written.location("filler"))
    sentence = f"{entry.filler} "
    return sentence * ceil(entry.filler_length / len(sentence)) + document


def _prefixes(entry: CaseEntry, written: YamlMap) -> list[str]:
    """From the second letter of the last word on. A letter is never parted from its marks."""
    if not entry.prefixes:
        return []
    if entry.mode != "prefix" and "mode" in written:
        raise ConformanceError("`prefixes` are asked in the mode `prefix`", written.location("mode"))
    text = entry.prefixes.strip()
    if len(text) > MAX_QUERIES:
        raise ConformanceError(f"`prefixes` is over the limit of {MAX_QUERIES:,} letters", written.location("prefixes"))
    last_word = len(text) - len("".join(text.split()[-1:]))
    ends = [at for at in range(last_word + 1, len(text)) if category(text[at]) not in {"Mn", "Mc", "Me", "Cf"}]
    return [*(text[:end] for end in ends[1:]), text]


def _require_no_lost_text(written: YamlMap, keys: Iterable[str], lines: list[str]) -> None:
    """YAML reads `- #coffee` as a blank and a comment, and the query would drop out unseen."""
    for key in keys if lines else ():
        first = written.lines[key]
        numbers: Iterable[int] = ()
        if written[key] is None:
            numbers = [first]
        elif _OPENS_A_BLOCK.match(lines[first - 1]):
            numbers = takewhile(lambda number: _LIST_LINE.match(lines[number - 1]), range(first + 1, len(lines) + 1))
        for number in numbers:
            if comment := _COMMENT_FOR_A_VALUE.match(lines[number - 1]):
                raise ConformanceError(
                    f'YAML reads {comment[1]} as a comment; write "{comment[1]}" in quotes, or remove it',
                    Location(written.path, number),
                )


def _name(text: str, written: YamlMap, key: str) -> str:
    name = text.strip()
    if not name or len(name) > 200:
        raise ConformanceError(f"`{key}` must have 1 to 200 characters", written.location(key))
    return name


def _texts(texts: tuple[str, ...], most: int, written: YamlMap, key: str) -> tuple[str, ...]:
    if not texts and isinstance(word := written.get(key), str):
        raise ConformanceError(
            f"`{key}: {word}` may mean no text or that text; write [] or [{word}]", written.location(key)
        )
    if len(texts) > most:
        raise ConformanceError(f"`{key}` is over the limit of {most:,} entries", written.location(key))
    if any(len(text) > MAX_TEXT_LENGTH for text in texts):
        raise ConformanceError(f"`{key}` is over the limit of {MAX_TEXT_LENGTH:,} characters", written.location(key))
    return tuple(dict.fromkeys(text for text in texts if text.strip(" \t\r\n")))


def _require_sense(case: Case, written: YamlMap) -> None:
    if not _texts((case.document,), 1, written, "document"):
        raise ConformanceError("`document` is blank", written.location("document"))
    if case.outranks and not case.match:
        raise ConformanceError("`outranks` needs a query in `match` to rank by", written.location("outranks"))
    document, *rivals = case.documents()
    if any((rival.text, dict(rival.fields)) == (document.text, dict(document.fields)) for rival in rivals):
        raise ConformanceError("a document cannot outrank itself", written.location("outranks"))
    if both := sorted(set(case.match) & set(case.no_match)):
        raise ConformanceError(f"`{both[0]}` is in both `match` and `no_match`", written.location("no_match"))
