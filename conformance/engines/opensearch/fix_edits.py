"""Edits of a field's own analyzers. Each reads the chains, and does nothing where they lack its fault."""

import re
from collections.abc import Callable, Collection
from copy import deepcopy

from conformance.engines.opensearch.cluster import Json
from conformance.engines.opensearch.definition import as_list
from conformance.engines.opensearch.fix_analyzers import STEMMING, AnalysisSettings
from conformance.engines.opensearch.trimming import names_of
from conformance.languages import spelling, tables
from conformance.plugin.edits import in_order

# Patterns for the types of filters.
_CASING = "lowercase"
_FOLDING = "asciifolding|icu_folding"
_SYNONYMS = "synonym(_graph)?"
_GRAMS = "(edge_?)?ngram"
_DELIMITER = "word_delimiter(_graph)?"
_FOR_DOCUMENTS = rf"{_GRAMS}|\w+_decompounder|flatten_graph"
_LOOKING_UP = rf"stop|elision|keep|keyword_marker|stemmer_override|{_SYNONYMS}|{STEMMING}|\w+_decompounder"

_LANGUAGES = tables.SNOWBALL | {"ar": "arabic", "bg": "bulgarian", "bn": "bengali", "gl": "galician", "lv": "latvian"}
_NOT_IN_THE_ENGINE = {"esperanto", "nepali", "persian", "polish", "serbian", "sesotho", "tamil"}
_LIGHT = "english finnish french german hungarian italian norwegian portuguese russian spanish swedish"
_MINIMAL = "english french galician german norwegian portuguese"
_INDIC = {"as", "bn", "gu", "hi", "kn", "ml", "mr", "ne", "or", "pa", "ta", "te"}
_LONGEST_GRAM = 30
_LONGEST_KEYWORD = 8_191  # Characters of four bytes that fit in a term.


class Chains:
    """One field's analyzers while they are edited. `lang` is None where several languages share the field."""

    def __init__(self, analysis: AnalysisSettings, chains: dict[str, Json], lang: str | None) -> None:
        self.analysis = analysis
        self.lang = lang
        self.language = None if _LANGUAGES.get(lang or "") in _NOT_IN_THE_ENGINE else _LANGUAGES.get(lang or "")
        self.all = list(chains.values())
        self.index, *self.queries = self.all

    def filter(self, name: str) -> Json:
        return self.analysis.component("filter", name)

    def tokenizer(self, chain: Json) -> Json:
        return self.analysis.component("tokenizer", chain["tokenizer"])

    def named(self, chain: Json, types: str) -> list[str]:
        """A stemmer that only drops the possessive counts as none."""
        found = (name for name in chain["filter"] if re.fullmatch(types, self.filter(name)["type"], re.IGNORECASE))
        return [name for name in found if "possessive" not in _language_of(self.filter(name))]

    def insert(self, chain: Json, names: list[str], before: str) -> None:
        """Before the first filter of these types, or else last."""
        at = min(map(chain["filter"].index, self.named(chain, before)), default=len(chain["filter"]))
        chain["filter"][at:at] = [name for name in names if name not in chain["filter"]]

    def remove(self, types: str, chains: list[Json] | None = None) -> None:
        for chain in chains or self.all:
            gone = self.named(chain, types)
            chain["filter"] = [name for name in chain["filter"] if name not in gone]

    def move(self, types: str, *, before: str = "", after: str = "") -> None:
        """Those that stand on the wrong side of a filter of the other types go next to it."""
        for chain in self.all:
            order = chain["filter"][:: -1 if after else 1]
            if (at := min(map(order.index, self.named(chain, before or after)), default=None)) is not None:
                moved = [name for name in order[at + 1 :] if name in self.named(chain, types)]
                order[at:] = [*moved, *(name for name in order[at:] if name not in moved)]
                chain["filter"] = order[:: -1 if after else 1]

    def change(self, types: str, changed: Callable[[Json], Json], chains: list[Json] | None = None) -> None:
        for chain in chains or self.all:
            for name in self.named(chain, types):
                if (new := changed(self.filter(name))) != self.filter(name):
                    chain["filter"][chain["filter"].index(name)] = self.analysis.added("filter", f"{name}_fixed", new)

    def rewrite(self, name: str, pattern: str, replacement: str) -> None:
        """The text of every side, before the tokenizer."""
        component = {"type": "pattern_replace", "pattern": pattern, "replacement": replacement}
        for chain in self.all:
            if self.tokenizer(chain)["type"] != "keyword":
                chain["char_filter"].append(self.analysis.added("char_filter", name, component))

    def new(self, name: str, **component: object) -> list[str]:
        return [self.analysis.added("filter", name, component)]


def edited(
    analysis: AnalysisSettings, sides: dict[str, str], names: Collection[str], lang: str | None
) -> dict[str, str]:
    """The analyzers with these edits. One that changes is copied, since other fields may share it."""
    names = in_order(EDITS.keys() & names)
    own = {side: chain for side, name in sides.items() if names and (chain := analysis.chain(name))}
    if len(own) < len(sides):
        return sides
    chains = {side: deepcopy(chain) for side, chain in own.items()}
    for name in names:
        EDITS[name](Chains(analysis, chains, lang))
    result: dict[str, str] = {}
    for side, chain in chains.items():
        is_split = side != "analyzer" and sides[side] == sides["analyzer"]
        if chain == own[side]:
            result[side] = sides[side]
        elif side != "analyzer" and chain == chains["analyzer"]:
            result[side] = result["analyzer"]
        else:
            result[side] = analysis.added("analyzer", sides[side] + "_search" * is_split + "_edited", chain)
    return result


def edited_keyword(analysis: AnalysisSettings, field: Json, names: Collection[str]) -> Json:
    """The parameters of a keyword field that change."""
    changed: Json = {}
    if "no-limits" in names and int(field.get("ignore_above", _LONGEST_KEYWORD)) < _LONGEST_KEYWORD:
        changed["ignore_above"] = _LONGEST_KEYWORD
    wanted = ["lowercase", "asciifolding"] if "folding-normalizer" in names else ["lowercase"] * ("normalizer" in names)
    name = field.get("normalizer")
    own = analysis.components.get("normalizer", {}).get(name or "", {"type": "custom", "filter": as_list(name)})
    filters = list(names_of(own.get("filter")))
    if missing := [kind for kind in wanted if kind not in (analysis.component("filter", f)["type"] for f in filters)]:
        new_name = f"{name}_fixed" if name else "folded" if "asciifolding" in missing else "lower_case"
        changed["normalizer"] = analysis.added("normalizer", new_name, own | {"filter": [*filters, *missing]})
    return changed


def _language_of(stemmer: Json) -> str:
    return str(stemmer.get("language") or stemmer.get("name") or "english").lower()


def _grams_as_filter(chains: Chains) -> None:
    """Only the filter can keep a whole word."""
    own, name = chains.tokenizer(chains.index), chains.index["tokenizer"]
    if re.fullmatch("edge_?ngram", own["type"], re.IGNORECASE):
        sizes = {"min_gram": own.get("min_gram", 1), "max_gram": own.get("max_gram", 2)}
        for chain in (chain for chain in chains.all if chain["tokenizer"] == name):
            chain["tokenizer"] = "standard" if own.get("token_chars") else "keyword"
            chain["filter"] += chains.new(f"{name}_grams", type="edge_ngram", **sizes)


def _whole_words(chains: Chains) -> None:
    _grams_as_filter(chains)
    chains.change(_GRAMS, lambda own: own | {"preserve_original": True})


def _search_analyzer(chains: Chains) -> None:
    if any(chains.named(q, _FOR_DOCUMENTS) or "edge" in chains.tokenizer(q)["type"] for q in chains.queries):
        _whole_words(chains)
        chains.remove(_FOR_DOCUMENTS, chains.queries)


def _gram_sizes(chains: Chains) -> None:
    _grams_as_filter(chains)
    chains.change(
        "edge_?ngram",
        lambda own: (
            own
            | {"min_gram": 1, "max_gram": max(_LONGEST_GRAM, int(own.get("max_gram", 2))), "preserve_original": True}
        ),
    )


def _matching_sides(chains: Chains) -> None:
    index = chains.index
    for query in (query for query in chains.queries if query != index):
        synonyms = chains.named(query, _SYNONYMS)
        query |= {"char_filter": list(index["char_filter"]), "filter": list(index["filter"])}
        if "gram" not in chains.tokenizer(index)["type"].lower():
            query["tokenizer"] = index["tokenizer"]
        chains.remove(f"{_FOR_DOCUMENTS}|shingle|pattern_capture", [query])
        chains.insert(query, synonyms, before=f"stop|{STEMMING}")


def _query_time_synonyms(chains: Chains) -> None:
    for query in chains.queries:
        chains.insert(query, chains.named(chains.index, _SYNONYMS), before=f"stop|{STEMMING}")
    # A rule that replaces a word has to apply to documents too, or the word is found by nothing.
    # A file or a set may hold such a rule.
    rules = [chains.filter(name) for name in chains.named(chains.index, _SYNONYMS)]
    if all("=>" not in str(own.get("synonyms", "=>")) for own in rules):
        chains.remove(_SYNONYMS, [chains.index])
    chains.change("synonym", lambda own: own | {"type": "synonym_graph"}, chains.queries)


def _steady_offsets(chains: Chains) -> None:
    chains.change(_DELIMITER, lambda own: own | {"type": "word_delimiter_graph", "adjust_offsets": False})
    if chains.named(chains.index, _DELIMITER):
        chains.insert(chains.index, ["flatten_graph"], before=_GRAMS)


def _no_limits(chains: Chains) -> None:
    chains.remove("length|limit" if chains.named(chains.index, _GRAMS) else "length|limit|truncate")


def _strip_markup(chains: Chains) -> None:
    for chain in chains.all:
        if all(chains.analysis.component("char_filter", name)["type"] != "html_strip" for name in chain["char_filter"]):
            chain["char_filter"].insert(0, "html_strip")


def _own_stop_words(chains: Chains) -> None:
    """A list that the user wrote out stays."""

    def changed(own: Json) -> Json:
        listed = list(names_of(own.get("stopwords", "_english_")))
        is_stock = "stopwords_path" not in own and all(re.fullmatch(r"_\w+_", str(word)) for word in listed)
        wanted = f"_{chains.language}_"
        return own | {"stopwords": wanted} if is_stock and wanted not in listed else own

    if chains.language:
        chains.change("stop", changed)


def _restemming(chosen: Callable[[str, str], str | None]) -> Callable[[Chains], None]:
    """`chosen` gives the new stemmer from the field's language and today's stemmer, by the engine's names."""

    def edit(chains: Chains) -> None:
        def changed(own: Json) -> Json:
            today = {"kstem": "light_english", "porter_stem": "english"}.get(own["type"]) or _language_of(own)
            today = own["type"].removesuffix("_stem") if own["type"].endswith("n_stem") else today
            today = re.sub("^(porter2?|lovins)$", "english", today)
            wanted = chosen(chains.language or today.rpartition("_")[2], today)
            return {"type": "stemmer", "language": wanted} if wanted and wanted != today else own

        chains.change("stemmer|snowball|kstem|porter_stem|(german|russian|brazilian|persian)_stem", changed)

    return edit


def _unstemmed_too(chains: Chains) -> None:
    for chain in (chain for chain in chains.all if not chains.named(chain, "keyword_repeat|multiplexer")):
        home_made = [n for n in chains.named(chain, "pattern_replace") if chains.filter(n)["pattern"].endswith("$")]
        if stemmers := chains.named(chain, STEMMING):
            chain["filter"].insert(chain["filter"].index(stemmers[0]), "keyword_repeat")
            chain["filter"].append("remove_duplicates")
        elif home_made:  # It does not heed the mark that `keyword_repeat` sets.
            (both,) = chains.new(f"{home_made[-1]}_or_not", type="multiplexer", filters=home_made[-1:])
            chain["filter"][chain["filter"].index(home_made[-1])] = both


def _elision(chains: Chains) -> None:
    if pattern := tables.ELIDED.get(chains.lang or ""):
        elided = chains.new("elided_article", type="pattern_replace", pattern=f"(?i)^(?:{pattern})['’]", replacement="")
        for chain in chains.all:
            chains.insert(chain, elided, before=f"{_LOOKING_UP}|{_GRAMS}")


def _script_variants(chains: Chains) -> None:
    for chain in chains.all:
        if chains.lang in _INDIC or chains.lang in {"sr", "bs"}:
            name = "indic_normalization" if chains.lang in _INDIC else "serbian_normalization"
            chains.insert(chain, [name], before=f"{STEMMING}|{_GRAMS}")
        elif chains.lang == "am":
            table = {"type": "mapping", "mappings": [f"{old}=>{new}" for old, new in spelling.AMHARIC_LETTERS.items()]}
            chain["char_filter"].append(chains.analysis.added("char_filter", "amharic_letters", table))


def _icu_normal_form(chains: Chains) -> None:
    component = {"type": "icu_normalizer", "name": "nfkc"}
    for chain in chains.all:
        chain["char_filter"].append(chains.analysis.added("char_filter", "icu_nfkc", component))


def _retokenizing(tokenizer: str, replaced: str) -> Callable[[Chains], None]:
    def edit(chains: Chains) -> None:
        for chain in chains.all:
            if re.fullmatch(replaced, kind := chains.tokenizer(chain)["type"], re.IGNORECASE):
                chain["tokenizer"] = tokenizer
                chain["filter"][:0] = ["lowercase"] * (kind == "lowercase")

    return edit


def _case_boundaries(chains: Chains) -> None:
    """On the index side alone, or iphone would miss iPhone."""
    pattern = r"(\p{Lu}?\p{Ll}{2,}|\p{Lu}{2,}(?!\p{Ll}))(?:(?=\p{Lu})|(?<=\p{L}\p{Lu}\p{Ll}{0,40}))"
    parts = chains.new("camel_case_words", type="pattern_capture", preserve_original=True, patterns=[pattern])
    chains.insert(chains.index, parts, before=f"{_CASING}|{_LOOKING_UP}|{_GRAMS}")


def _optional_hyphens(chains: Chains) -> None:
    """The standard tokenizer ends a word at a hyphen, and not at an underscore."""
    if not any(chains.named(chain, f"{_DELIMITER}|{_SYNONYMS}") for chain in chains.all):
        chains.rewrite("hyphen_inside_word", r"(?<=[\p{L}\d])-(?=[\p{L}\d])", "_")
        splitting = dict.fromkeys(("split_on_case_change", "split_on_numerics", "stem_english_possessive"), False)
        kept = {"type_table": [f"{sign} => ALPHANUM" for sign in "'’.,:"], "adjust_offsets": False}
        options = {"type": "word_delimiter_graph", **splitting, **kept}
        chains.index["filter"][:0] = [*chains.new("parts_and_whole", **options, catenate_all=True), "flatten_graph"]
        for query in chains.queries:
            query["filter"][:0] = chains.new("parts", **options)


def _optional_apostrophes(chains: Chains) -> None:
    deleting = chains.new("no_apostrophe", type="pattern_replace", pattern=f"['{spelling.APOSTROPHES}]", replacement="")
    for chain in chains.all:
        chains.insert(chain, deleting, before=f"{STEMMING}|{_GRAMS}")


def _symbol_names(chains: Chains) -> None:
    chains.rewrite("plus_plus", r"(?<=\p{L})\+\+(?![\p{L}+])", "plusplus")
    chains.rewrite("sharp", r"(?<=\b\p{L})[#♯](?![\p{L}\d])", "sharp")


EDITS: dict[str, Callable[[Chains], None]] = {
    "steady-offsets": _steady_offsets,
    "search-analyzer": _search_analyzer,
    "whole-words": _whole_words,
    "gram-sizes": _gram_sizes,
    "matching-sides": _matching_sides,
    "lowercase-first": lambda chains: chains.move(_CASING, before=_LOOKING_UP),
    "split-before-lowercase": lambda chains: chains.move(_DELIMITER, before=_CASING),
    "synonyms-first": lambda chains: chains.move(_SYNONYMS, before=f"stop|{STEMMING}|{_GRAMS}|shingle"),
    "stop-words-first": lambda chains: chains.move("stop", before=rf"{_FOLDING}|{STEMMING}|{_GRAMS}"),
    "fold-before-stemming": lambda chains: chains.move(_FOLDING, before=STEMMING),
    "fold-after-stemming": lambda chains: chains.move(_FOLDING, after=STEMMING),
    "grams-last": lambda chains: chains.move(_GRAMS, after=rf"{_CASING}|{_FOLDING}|elision|\w+_normalization"),
    "query-time-synonyms": _query_time_synonyms,
    "no-limits": _no_limits,
    "strip-markup": _strip_markup,
    "own-stop-words": _own_stop_words,
    "own-stemmer": _restemming(lambda language, today: None if language in today else language),
    "elision": _elision,
    "script-variants": _script_variants,
    "icu-normal-form": _icu_normal_form,
    "icu-words": _retokenizing("icu_tokenizer", "standard|classic|whitespace|letter|lowercase"),
    "word-tokenizer": _retokenizing(
        "standard", "whitespace|keyword|letter|lowercase|classic|uax_url_email|path_?hierarchy|char_group|.*pattern.*"
    ),
    "split-punctuation": lambda chains: chains.rewrite(
        "sign_inside_name", r"(?<=[\p{L}\d]{2})[.:](?=\p{L}{2})|(?<=[\p{L}\d])[_/@](?=[\p{L}\d])", " "
    ),
    "symbol-names": _symbol_names,
    "digit-boundaries": lambda chains: chains.rewrite(
        "digit_boundary", r"(\d(?=[\p{Lu}\p{Ll}])|[\p{Lu}\p{Ll}](?=\d))", "$1 "
    ),
    "case-boundaries": _case_boundaries,
    "optional-hyphens": _optional_hyphens,
    "optional-apostrophes": _optional_apostrophes,
    "unstemmed-too": _unstemmed_too,
    "no-stop-words": lambda chains: chains.remove("stop"),
    "lighter-stemmer": _restemming(
        lambda language, today: f"light_{language}" if language in _LIGHT.split() and "minimal" not in today else None
    ),
    "plural-stemmer": _restemming(lambda language, _: f"minimal_{language}" if language in _MINIMAL.split() else None),
    "fuller-stemmer": _restemming(lambda language, today: language if "_" in today else None),
    "no-stemmer": lambda chains: chains.remove(STEMMING),
    "no-folding": lambda chains: chains.remove(_FOLDING),
}
KEYWORD_EDITS = ("normalizer", "folding-normalizer", "no-limits")
