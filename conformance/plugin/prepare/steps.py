"""Each way in which text preparation mends a search. A step is written once, with its two forms side by side.

A spelling that one language's documents get must be the one that every locale's queries get, so most steps apply to
all of a target's languages. Those that would be wrong in another language name their own.
"""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from html import unescape
from typing import Literal, NamedTuple

from conformance.languages import Language, affixes, language_for, scripts, spelling
from conformance.plugin.prepare.code import (
    TEXT,
    Expression,
    also_indexing,
    mapping,
    normalizing,
    regex,
    removing_in_any_case,
    replacing,
)

Side = Literal["document", "query"]
# A sample of each language's documents and queries, by tag. It decides which parts of a long table are written.
Samples = Mapping[str, str]

_LETTER = r"[^\W\d_]"
# The end of a word, which a vowel sign or an accent is not.
_WORD_END = r"(?!\w|[\u0300-\u036f\u0900-\u0963\u0980-\u0dff])"
_IN_A_WORD = r"(?:\w|[\u0300-\u036f\u0900-\u0963\u0980-\u0dff])"
_SHORT_WORD = 3
# For a language that only Snowball has rules for. Most of its endings are vowels.
_VOWEL_ENDINGS = {"Latin": "[aeiou]*s|[aeiou]+", "Cyrillic": "[аеёиоуыэюяйь]+", "Greek": "[αάεέηήιίοόυύωώ]+[ςσν]?"}


class Line(NamedTuple):
    """`side` is the only one that gets it, and `language` the only tag."""

    expression: Expression
    side: Side | None = None
    language: str | None = None


class Step(NamedTuple):
    """`lines` gets the samples of the languages that have the fix, and gives nothing if it suits none of them."""

    lines: Callable[[Samples], Iterator[Line]]
    example: str


def _always(example: str, *expressions: Expression, side: Side | None = None) -> Step:
    return Step(lambda _: (Line(expression, side) for expression in expressions), example)


def _also(example: str, *forms: Expression) -> Step:
    return _always(example, *map(also_indexing, forms), side="document")


def _where_written(letters: str, step: Step) -> Step:
    """Limits a step to the languages whose samples have one of these letters."""

    def lines(samples: Samples) -> Iterator[Line]:
        if any(re.search(f"[{letters}]", sample) for sample in samples.values()):
            yield from step.lines(samples)

    return Step(lines, step.example)


def _records(samples: Samples) -> dict[str, Language]:
    return {tag: language_for(tag) for tag in samples}


def _with_capitals(table: Mapping[str, str]) -> dict[str, str]:
    capitals = {old.upper(): new.capitalize() for old, new in table.items() if len(old.upper()) == 1}
    capitals |= {"ẞ": table["ß"].upper()} if "ß" in table else {}
    return dict(table) | {old: new for old, new in capitals.items() if not old.isascii() and old not in table}


def _as_ascii(python_test: str, javascript_class: str, space: str = "") -> Expression:
    """Spells characters as u and their code point, which any word pattern keeps."""
    return Expression(
        f'"".join(f"{space}u{{ord(c):04x}}{space}" if {python_test} else c for c in {TEXT})',
        f"{TEXT}.replace(/{javascript_class}/gu, (c) => "
        f'`{space}u${{c.codePointAt(0).toString(16).padStart(4, "0")}}{space}`)',
    )


def _lengthened(pattern: str) -> Expression:
    """Appends letters with which no word ends."""
    python, javascript = regex(pattern)
    return Expression(rf're.sub({python}, r"\g<0>qxq", {TEXT})', f'{TEXT}.replace({javascript}, "$&qxq")')


_TAGS = replacing("</?[A-Za-z][^<>]*>", " ")
_ACCENTS = (
    ["grave", "acute", "circ", "tilde", "uml", "ring", "caron", "cedil"],
    "\u0300\u0301\u0302\u0303\u0308\u030a\u030c\u0327",
)
_NAMES = "amp lt gt quot apos nbsp shy laquo raquo lsquo rsquo ldquo rdquo ndash mdash hellip szlig oslash aelig oelig"
_NAMED = {name: unescape(f"&{name};") for name in _NAMES.split()}
# JavaScript has no table of entities, so this knows the numbered ones, accented letters and the commonest names.
_ENTITIES = Expression(
    f"html.unescape({TEXT})",
    TEXT + r".replace(/&#(x[\da-f]{1,5}|\d{1,6});/gi, (_, number) => String.fromCodePoint(`0${number}`))"
    f"\n    .replace(/&([A-Za-z])({'|'.join(_ACCENTS[0])});/g, (_, letter, accent) => "
    f"(letter + {json.dumps(dict(zip(*_ACCENTS, strict=True)))}[accent]).normalize())"
    f"\n    .replace(/&({'|'.join(_NAMED)});/g, (_, name) => ({json.dumps(_NAMED)})[name])",
)
_CONTROLS = r"\x00-\x08\x0e-\x1f\x7f-\x9f"
_DIGITS = Expression(
    rf're.sub(r"\d", lambda digit: str(int(digit[0])), {TEXT})',
    TEXT + r".replace(/\p{Nd}/gu, (digit) => { let zero = digit.codePointAt(0); "
    r"while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--; return (digit.codePointAt(0) - zero) % 10; })",
)
# A mark on a Cyrillic letter makes another letter, as in й.
_NO_ACCENTS = normalizing("NFD").then(replacing(r"(?<![\u0400-\u04ff])[\u0300-\u036f]", "")).then(normalizing("NFC"))
_PLAIN_LETTERS = mapping(_with_capitals(spelling.LATIN_LETTERS))
_SPELT_OUT = mapping(_with_capitals(spelling.SPELT_OUT | {"æ": "ae", "ß": "ss"}))
_PUNCTUATION = Expression(
    rf""""".join(" " if unicodedata.category(c)[0] == "P" and c not in "\"'’*#-" else c for c in {TEXT})""",
    TEXT + r""".replace(/(?!["'’*#-])\p{P}/gu, " ")""",
)
_ASCII_SIGNS = r"[!-/:-@\[-`{-~]"


def _casing(samples: Samples) -> Iterator[Line]:
    for tag, language in _records(samples).items():
        if language.has_dotless_i:
            yield Line(mapping({"I": "ı"}), language=tag)
    lower = Expression(f"{TEXT}.lower()", f"{TEXT}.toLowerCase()")
    yield Line(lower.then(mapping({"i\u0307": "i", "ς": "σ"})))


def _script_variants(samples: Samples) -> Iterator[Line]:
    """Each script that the samples have gets a line."""
    variants = spelling.VOWELS_IN_TWO_PARTS | spelling.SAME_SOUND | spelling.INDIC_LETTERS | spelling.AMHARIC_LETTERS
    variants |= _with_capitals(spelling.CYRILLIC_LETTERS) | dict.fromkeys(spelling.NUKTAS, "")
    for spelt in (str.upper, str.capitalize):
        variants |= {spelt(old): spelt(new) for old, new in spelling.SAME_SOUND.items()}
    variants |= dict([spelling.KHMER_SUBSCRIPTS])
    blocks = {ord(character) >> 7 for sample in samples.values() for character in sample}
    for block in sorted(blocks):
        if table := {old: new for old, new in variants.items() if ord(old[0]) >> 7 == block}:
            yield Line(mapping(table))
    if ord("न") >> 7 in blocks:
        yield Line(replacing(spelling.CLASS_NASAL, "\u0902"))
    if ord("ア") >> 7 in blocks:
        yield Line(
            Expression(
                f're.sub("[ァ-ヶ]", lambda kana: chr(ord(kana[0]) - 0x60), {TEXT})',
                f"{TEXT}.replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60))",
            )
        )


def _elision(samples: Samples) -> Iterator[Line]:
    if elided := dict.fromkeys(language.elided for language in _records(samples).values() if language.elided):
        yield Line(removing_in_any_case(rf"(?<!\w)(?:{'|'.join(elided)})['’](?=\w)"))


def _attached_words(samples: Samples) -> Iterator[Line]:
    for tag, language in _records(samples).items():
        if language.apostrophe_suffix:
            yield Line(replacing(rf"(?<=\w\w)['’]{_LETTER}+", ""), language=tag)
        elif language.code == "en":
            yield Line(replacing(r"(?<=\w)['’][sS](?!\w)", ""))
        elif language.code == "ar":
            yield Line(replacing(r"(?<!\w)[وف]?(?:[بك]?ال|لل)(?=\w\w)", ""))
        elif language.code == "ko":
            yield Line(replacing(rf"(?<=[가-힣]{{2}})(?:{'|'.join(affixes.KOREAN_PARTICLES)})(?!\w)", ""))


def _prefixes(samples: Samples) -> Iterator[Line]:
    codes = {language.code for language in _records(samples).values()}
    if "ar" in codes:
        for prefix in (affixes.DEFINITE, "^[وفبكل](?=...)"):
            yield Line(also_indexing(replacing(prefix, "")), "document")
    if "he" in codes:
        # The second line also gets the forms of the first, and so takes off two prefixes.
        for letters in ("וש", "הבכלמ"):
            yield Line(also_indexing(replacing(f"^[{letters}](?=...)", "")), "document")


def _cut_endings(endings: Iterable[str]) -> str:
    """Leaves out those that are replaced, and not cut off."""
    return "|".join(ending for ending in endings if ">" not in ending)


def _light_stems(samples: Samples) -> Iterator[Line]:
    for tag, language in _records(samples).items():
        steps = language.light_stems or language.fallback_stems or language.case_endings
        patterns = [_cut_endings(step.split()) for step in steps]
        if not steps and language.snowball:
            patterns = [_cut_endings(language.endings) or _VOWEL_ENDINGS.get(language.script or "", "")]
        for endings in filter(None, patterns):
            # Python takes all four for one letter in any case, and JavaScript only i and I.
            ending = re.sub("[iı]", "[iıİ]", endings) if language.has_dotless_i else endings
            if language.script in {None, *_VOWEL_ENDINGS}:
                pattern = rf"(?<={_LETTER}{{{language.shortest_stem}}})(?:{ending})(?!\w)"
            else:
                pattern = rf"(?<=(?:{_LETTER}|[\u0900-\u0dff]){{{language.shortest_stem}}})(?:{ending}){_WORD_END}"
            yield Line(removing_in_any_case(pattern), None, tag)


def _pairs(letters_by_script: Mapping[str, str]) -> Callable[[Samples], Iterator[Line]]:
    def lines(samples: Samples) -> Iterator[Line]:
        written = "".join(samples.values())
        letters = "".join(some for some in letters_by_script.values() if re.search(f"[{some}]", written))
        if not letters:
            return
        letters = letters.encode("unicode_escape").decode()
        python, javascript = regex(f"[{letters}]{{2,}}")
        # A query of one letter has no pair, so documents get their letters too.
        yield Line(
            Expression(
                f'" ".join([{TEXT}, *dict.fromkeys("".join(re.findall({python}, {TEXT})))])',
                f'[{TEXT}, ...new Set({TEXT}.match({javascript})?.join(""))].join(" ")',
            ),
            "document",
        )
        python, javascript = regex(f"[{letters}]+")
        yield Line(
            Expression(
                f're.sub({python}, lambda run: " %s " % (" ".join(re.findall("(?=(..))", run[0])) or run[0]), {TEXT})',
                f"{TEXT}.replace({javascript}, (run) => "
                '` ${[...run.matchAll(/(?=(..))/gu)].map((pair) => pair[1]).join(" ") || run} `)',
            )
        )

    return lines


def _query_stop_words(samples: Samples) -> Iterator[Line]:
    """Lists the short function words, and the longer ones of the samples. A phrase keeps its words."""
    for tag, language in _records(samples).items():
        seen = set(samples[tag].lower().split())
        words = [word for word in language.function_words if len(word) <= _SHORT_WORD or word in seen]
        if listed := " ".join(sorted({word for word in words if word.isalpha() and word not in {"or", "not"}})):
            python = f'" ".join(w for w in {TEXT}.split() if f" {{w.lower()}} " not in " {listed} ")'
            javascript = TEXT + r".match(/\P{White_Space}+/gu)"
            javascript += f'?.filter((w) => !" {listed} ".includes(` ${{w.toLowerCase()}} `))'
            kept = Expression(
                f"""{TEXT} if '"' in {TEXT} else {python} or {TEXT}""",
                f"""{TEXT}.includes('"') ? {TEXT} : {javascript}.join(" ") || {TEXT}""",
            )
            yield Line(kept, "query", tag)


# In the order in which they apply.
STEPS = {
    "strip-markup": _always("<b>caf&eacute;</b> &amp; t&#233;", _TAGS, _ENTITIES),
    "invisible-breaks": _always("one\u200btwo\x1fthree", replacing(f"[{_CONTROLS}{spelling.SOFT_BREAKS}]", " ")),
    "invisible-characters": _always(
        "Fahr\u00adrad\u200e", replacing(f"[{_CONTROLS}{spelling.SOFT_BREAKS}{spelling.INVISIBLE}]", "")
    ),
    "apostrophe-forms": _always("l’eau d´or", replacing(f"[{spelling.APOSTROPHES}]", "'")),
    "normal-form": _always("cafe\u0301", normalizing("NFC")),
    "width": _always("ｔｅｓｔ ﬁn ｶﾞ", replacing(f"[{spelling.WORD_SIGNS}]", " ").then(normalizing("NFKC"))),
    "digits": _always("٢٠٢٤ ४२", _DIGITS),
    "marks": _always(
        "كِتَاب שָׁלוֹם молоко\u0301",
        replacing(
            f"[{spelling.OPTIONAL_MARKS}{spelling.ARMENIAN_TONE_MARKS}]|(?<=[А-я])[{spelling.STRESS_MARKS}]",
            "",
        ),
    ),
    "arabic-letters": _where_written(scripts.ARABIC, _always("أحمد مدرسة کتاب", mapping(spelling.ARABIC_LETTERS))),
    "script-variants": Step(_script_variants, "ёлка हिन्दी カメラ ሠላም"),
    "symbol-names": _always(
        "C++ and C#",
        replacing(rf"(?<={_LETTER})\+\+", "plusplus"),
        replacing(rf"(?<=(?<!\w){_LETTER})#(?!\w)", "sharp"),
    ),
    "case-boundaries": _also("parseInvoiceDate", replacing("(?<=[a-zß-öø-ÿа-я])(?=[A-ZÀ-ÖØ-ÞА-Я])", " ")),
    "optional-hyphens": _also("e-mail", mapping({"-": ""})),
    "optional-apostrophes": _also("O’Neill's", replacing("['’]", "")),
    "apostrophes": _also("l'hôtel Ankara'da", replacing("['’]", " ")),
    "prefixes": Step(_prefixes, "والكتاب ובבית"),
    "elision": Step(_elision, "L’hôtel dell'arte"),
    "attached-words": Step(_attached_words, "Nora's Ankara'da الكتاب 정부는"),
    "split-punctuation": _always("a.example/snake_case, x-ray", _PUNCTUATION, replacing(r"(?<=\S)-|[|=~^]", " ")),
    "digit-boundaries": _always("mp3 4K", replacing(rf"(?<=\d)(?={_LETTER})|(?<={_LETTER})(?=\d)", " ")),
    "casing": Step(_casing, "ISPARTA İzmir ΟΔΟΣ"),
    "query-stop-words": Step(_query_stop_words, "the history of tea"),
    "spelling-variants": _also("Müller Århus", _SPELT_OUT),
    "folding": _also("Crème Łódź", _NO_ACCENTS.then(_PLAIN_LETTERS)),
    "spelt-out-letters": _always("Müller Århus", _SPELT_OUT),
    "no-accents": _always("Crème Łódź й", _NO_ACCENTS, _PLAIN_LETTERS),
    "light-stems": Step(_light_stems, "пятницу houses"),
    "prefix-search": _also(
        "keyboard",
        Expression(
            f'" ".join({TEXT}[:end] for end in range(2, min(len({TEXT}), 21)))',
            f'[...{TEXT}].slice(2, 21).map((_, at) => [...{TEXT}].slice(0, at + 2).join("")).join(" ")',
        ),
    ),
    "word-ends": _also(
        "Fahrradhelm",
        Expression(
            f'" ".join({TEXT}[-size:] for size in range(3, min(len({TEXT}), 21)))',
            f'[...{TEXT}].slice(3, 21).map((_, at) => [...{TEXT}].slice(-at - 3).join("")).join(" ")',
        ),
    ),
    "substring-search": _also(
        "AX20417",
        Expression(
            f'" ".join({TEXT}[at : at + n] for at in range(len({TEXT})) '
            f"for n in range(3, min(len({TEXT}) - at, 20) + 1))",
            f"[...{TEXT}].flatMap((_, at, all) => all.slice(at + 2, at + 20).map((_, n) => "
            'all.slice(at, at + n + 3).join(""))).join(" ")',
        ),
    ),
    "number-words": _always(
        "port 8443",
        Expression(
            rf're.sub(r"(?<!\w)[0-9]+(?!\w)", r"n\g<0>n", {TEXT})',
            rf'{TEXT}.replace(/(?<![\p{{L}}\p{{N}}_])[0-9]+(?![\p{{L}}\p{{N}}_])/gu, "n$&n")',
        ),
    ),
    "cjk-bigrams": Step(_pairs(scripts.CJK), "東京都のカメラ 도서관"),
    "letter-pairs": Step(_pairs(scripts.SOUTHEAST_ASIAN), "ภาษาไทย"),
    "short-words": _always("an ox in room 5", _lengthened(rf"(?<!{_IN_A_WORD}){_IN_A_WORD}{{1,2}}(?!{_IN_A_WORD})")),
    "symbol-words": _always("tea 🍋", _as_ascii('unicodedata.category(c) == "So"', r"\p{So}", space=" ")),
    "marks-in-words": _always("हिन्दी", _as_ascii('unicodedata.category(c)[0] == "M"', r"\p{M}")),
    "ascii-letters": _always(
        "Правила café",
        Expression(f"{TEXT}.lower()", f"{TEXT}.toLowerCase()"),
        _as_ascii('not c.isascii() and unicodedata.category(c)[0] in "LMN"', r"(?![\0-\x7f])[\p{L}\p{M}\p{N}]"),
    ),
    "literal-wildcards": _always("100% a_b", mapping({"%": "％", "_": "＿", "\\": "＼"})),
    "forgiving-syntax": _always(
        "Nora's (C++) AND",
        replacing(_ASCII_SIGNS, " "),
        Expression(
            rf're.sub(r"(?<!\S)(AND|OR|NOT|NEAR)(?!\S)", lambda word: word[0].lower(), {TEXT})',
            rf"{TEXT}.replace(/(?<!\S)(AND|OR|NOT|NEAR)(?!\S)/g, (word) => word.toLowerCase())",
        ),
        side="query",
    ),
    "escaped-syntax": _always(
        "100% (C++)",
        Expression(
            rf're.sub({regex(_ASCII_SIGNS).python}, r"\\\g<0>", {TEXT})',
            rf'{TEXT}.replace({regex(_ASCII_SIGNS).javascript}, "\\$&")',
        ),
        side="query",
    ),
    "quoted-words": _always(
        'Nora\'s "C++" AND',
        Expression(
            rf"""'"' + '" "'.join(re.findall(r'[^\s"\\\x00]+', {TEXT})) + '"'""",
            rf"""`"${{({TEXT}.match(/[^\p{{White_Space}}"\\\x00]+/gu) ?? []).join('" "')}}"`""",
        ),
        side="query",
    ),
}
# These give one word one spelling, and part no words that were found together.
SPELLING_STEPS = (
    "invisible-characters",
    "apostrophe-forms",
    "normal-form",
    "width",
    "digits",
    "marks",
    "arabic-letters",
)
# The steps for an engine that reads signs in a query as syntax. A target can have only one of them.
SYNTAX_STEPS = ("quoted-words", "escaped-syntax", "forgiving-syntax", "literal-wildcards")
# The others. Those that change least come before those that would also do.
LATER_STEPS = (
    *("casing", "invisible-breaks", "script-variants", "no-accents", "folding", "spelling-variants"),
    *("spelt-out-letters", "elision", "apostrophes", "optional-apostrophes", "split-punctuation", "digit-boundaries"),
    *("case-boundaries", "optional-hyphens", "symbol-names", "attached-words", "prefixes", "cjk-bigrams"),
    *("letter-pairs", "symbol-words", "marks-in-words", "ascii-letters"),
    *SYNTAX_STEPS,
    *("query-stop-words", "light-stems", "number-words", "short-words"),
    *("prefix-search", "word-ends", "substring-search", "strip-markup"),
)
