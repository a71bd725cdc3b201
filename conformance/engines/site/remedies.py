"""What mends a loss, in each generator's own settings. Where no setting does, it says what else would."""

import re
from collections.abc import Callable

from conformance.engines.site.generators import CMFCMF, DOCUSAURUS_LUNR, EASYOPS, Family
from conformance.engines.site.pages import Pages, json_object
from conformance.languages import language_for

# A loss is a retyping's name, or this for a search that finds nothing.
DEAD = "dead"
_WHOLE_WORDS = {DEAD, "as-written"}
_UNSPLIT = _WHOLE_WORDS | {"word-in-run"}
_CASE = {"lower-case", "upper-case"}
_MARKS = {"unaccented", "nfd", "nfc", "without-marks", "with-marks", "without-hamza"}

# The languages that each has rules for.
_LUNR = "ar da de es fi fr hi hu hy it ja kn ko nl no pt ro ru sa sv ta te th tr vi"
_SPHINX = "da de es fi fr hu it ja nl no pt ro ru sv tr zh"
_PAGEFIND = "ar ca da de el en eo es et eu fi fr ga hi hu hy id it lt ne nl no pl pt ro ru sr sv ta tr yi"

_FOLD = r"term.toUpperCase().toLowerCase().normalize('NFKD').replace(/[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]/g, '')"
_SEGMENT = (
    "[...new Intl.Segmenter('{code}', {{granularity: 'word'}}).segment(text.normalize('NFKC'))]"
    ".filter((s) => s.isWordLike).map((s) => s.segment)"
)
# For each plugin: its index, and its option for the languages.
_DOCUSAURUS_PLUGINS = {
    EASYOPS.name: ("search-index.json", "language"),
    DOCUSAURUS_LUNR.name: ("lunr-index.json", "languages"),
    CMFCMF.name: ("search-index-docs-default-current.json", "language"),
}


def remedy(pages: Pages, lang: str, retyping: str | None) -> str | None:
    family, loss = pages.generator.family, retyping or DEAD
    if family == "other":
        if loss == DEAD:
            return "Try one of the words by hand. If it finds its page, correct `--box` or `--results`."
        return None
    if setting := _SETTINGS[family](pages, lang, loss):
        return setting
    if loss == DEAD:
        return "Try one of the words by hand with the browser's console open, and check that the build has its index."
    if loss == "as-written" and not language_for(lang).is_unspaced:
        return "If these pages are left out of the index on purpose, name them in `--exclude`."
    no_setting = f"{pages.generator.name} has no setting for this."
    if family != "pagefind" and _pagefind_mends(lang, loss):
        return f"{no_setting} Pagefind, which indexes any built site, finds such words."
    return f"{no_setting} It takes a search engine whose text analysis you can set."


def _code_of(lang: str) -> str:
    """The generators call Norwegian `no`."""
    code = language_for(lang).code
    return "no" if code == "nb" else code


def _pagefind_mends(lang: str, loss: str) -> bool:
    language = language_for(lang)
    if loss in _CASE | {"unaccented"}:
        return not language.has_dotless_i
    mended_in = {
        "digraphs": ("de",),
        "dictionary-form": _PAGEFIND.split(),
        "without-clitic": ("ar", "fr", "ko", "tr"),
        "as-written": ("ja", "zh"),
        "word-in-run": ("ja", "zh"),
    }
    return loss in _MARKS or _code_of(lang) in mended_in.get(loss, ())


def _needs_language_rules(lang: str, loss: str) -> bool:
    """Tells whether it helps to stem and split by the language's own rules. German's stemmer drops umlauts too."""
    language = language_for(lang)
    if loss in _UNSPLIT:
        return language.is_unspaced or (loss == DEAD and language.script != "Latin")
    return loss == "dictionary-form" or (loss == "unaccented" and language.code == "de")


def _is_mislabelled(pages: Pages, lang: str) -> bool:
    return any(page.lang != page.declared_lang for page in pages.in_language(lang))


def _in_mkdocs_yml(setting: str) -> str:
    return f"In mkdocs.yml, give the `search` plugin {setting}."


def _mkdocs(pages: Pages, lang: str, loss: str) -> str | None:
    config = json_object(pages.built_file(lang, "search/search_index.json")).get("config", {})
    code, languages = _code_of(lang), config.get("lang", [])
    if loss == DEAD and "zh" in languages:
        return (
            "`lang: zh` crashes the search of MkDocs. Take Pagefind, or the Material theme with jieba installed: "
            "both split Chinese."
        )
    wanted = []
    if code in _LUNR.split() and code not in languages and _needs_language_rules(lang, loss):
        wanted.append(f"`lang: {code}`")
    # Most of these languages' words have two letters.
    if code in {"ja", "ko"} and loss in _UNSPLIT and config.get("min_search_length", 1) > 2:
        wanted.append("`min_search_length: 1`")
    return _in_mkdocs_yml(" and ".join(wanted)) if wanted else None


def _material(pages: Pages, lang: str, loss: str) -> str | None:
    index = json_object(pages.built_file(lang, "search/search_index.json"))
    config = index.get("config", {})
    language, is_stemmed = language_for(lang), "stemmer" in config.get("pipeline", ())
    if language.code == "zh" and loss in _UNSPLIT:
        # jieba leaves this sign between words.
        if "zh" in config.get("lang", ()) and any("\u200b" in entry.get("text", "") for entry in index.get("docs", ())):
            return None
        return "Install jieba where the site is built, and set `language: zh` under `theme` in mkdocs.yml."
    if language.code == "ja" and loss in _UNSPLIT and "ja" not in config.get("lang", ()):
        return "In mkdocs.yml, set `language: ja` under `theme`, and leave out the `search` plugin's `lang`."
    if is_stemmed and not language.is_unspaced and loss in _WHOLE_WORDS | _CASE:
        return "Take `stemmer` out of the `search` plugin's `pipeline`: with it, many words miss themselves."
    # Plain MkDocs has this setting too, but a word that is typed with its apostrophe then misses.
    if loss == "without-clitic" and language.elided and "'" not in str(config.get("separator")):
        return _in_mkdocs_yml(r"""`separator: "[\\s\\-'’]+"`""")
    return None


def _sphinx(pages: Pages, lang: str, loss: str) -> str | None:
    code, script = _code_of(lang), pages.built_file(lang, "_static/language_data.js")
    if loss == DEAD and "= ChineseStemmer" in script and not re.search(r"ChineseStemmer\s*=", script):
        return (
            "This Sphinx names a stemmer for Chinese that it does not ship. Install jieba, and add to conf.py: "
            '`from sphinx.search.zh import SearchChinese; SearchChinese.language_name = "English"`.'
        )
    is_english = _is_mislabelled(pages, lang) or (code != "zh" and "EnglishStemmer" in script)
    if (
        is_english
        and code in _SPHINX.split()
        and (_needs_language_rules(lang, loss) or (code, loss) == ("de", "digraphs"))
    ):
        tag, splitter = ("zh_CN", ", and install jieba") if code == "zh" else (code, "")
        return f'In conf.py, set `language = "{tag}"` with no `html_search_language`{splitter}.'
    return None


def _vitepress(pages: Pages, lang: str, loss: str) -> str | None:
    language, where = language_for(lang), "In `themeConfig.search.options.miniSearch.options`, set"
    if language.is_unspaced:
        if loss in _UNSPLIT | {"other-width", "nfd", "nfc"}:
            return f"{where} `tokenize: (text) => {_SEGMENT.format(code=language.code)}`."
    elif loss in _MARKS | _CASE or (loss, language.code) == ("digraphs", "de"):
        spelt_out = ".replace(/([aou])e/g, '$1')" if language.code == "de" else ""
        return f"{where} `processTerm: (term) => {_FOLD}{spelt_out}`."
    return None


def _docusaurus(pages: Pages, lang: str, loss: str) -> str | None:
    (index, option), code = _DOCUSAURUS_PLUGINS[pages.generator.name], _code_of(lang)
    # It forgives one typo, which is all that is left of a digraph once the umlaut is dropped.
    is_near_enough = (pages.generator.name, code, loss) == (EASYOPS.name, "de", "digraphs")
    if code not in (*_LUNR.split(), "zh") or not (_needs_language_rules(lang, loss) or is_near_enough):
        return None
    if f'"stemmer-{code}"' in pages.built_file(lang, index):
        return None
    # The index of an unspaced language does not show how it was split.
    unless = "If it is not there yet, add" if language_for(lang).is_unspaced else "Add"
    return f'{unless} "{code}" to the search plugin\'s `{option}` in docusaurus.config.js.'


def _pagefind(pages: Pages, lang: str, loss: str) -> str | None:
    if _is_mislabelled(pages, lang):
        return f'Give these pages `<html lang="{lang}">`, by which Pagefind splits and stems, and run it again.'
    if not lang and loss == "dictionary-form":
        return "Give these pages an `<html lang>`, by which Pagefind stems, and run it again."
    return None


_SETTINGS: dict[Family, Callable[[Pages, str, str], str | None]] = {
    "mkdocs": _mkdocs,
    "material": _material,
    "sphinx": _sphinx,
    "vitepress": _vitepress,
    "docusaurus": _docusaurus,
    "pagefind": _pagefind,
}
