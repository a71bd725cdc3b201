"""One table of chains, each written for both engines. They must promise the same, and break the same promises."""

import json
from typing import NamedTuple

import pytest

from conformance.config.configuration import Config
from conformance.engines.lucene.kinds import KINDS, Effect
from conformance.engines.opensearch.chains import ChainReader
from conformance.model.definition_rules import (
    CharacterMapping,
    Elision,
    NGrams,
    StemOverride,
    StopWords,
    Synonyms,
    TokenLimit,
    Truncation,
    WholeDefinition,
    WordLength,
)
from conformance.run.session import Session
from scripts.engines import SERVERS

FILES = {
    "synonyms.txt": "sofa, couch\ntelly => television\n",
    "sofa.txt": "sofa, couch\n",
    "wordnet.txt": "s(100000001,1,'sofa',n,1,0).\ns(100000001,2,'couch',n,1,0).\n",
    "stop.txt": "the\nwater\n",
    "empty.txt": "# None yet.\n",
    "articles.txt": "l\ndell\n",
    "stems.txt": "mice\tmouse\nmeece\tmouse\n",
    "letters.txt": '"\\u00F8" => "oe"\n"y" => "z"\n"z" => "s"\n',
    "signs.txt": '"&" => "and"\n"<" => "lt"\n',
    "protected.txt": "telly\n",
}
# Each step as OpenSearch's component, where it needs one, and as Solr's attributes.
CHAR_FILTERS = {
    "html_strip": (None, 'name="htmlStrip"'),
    "letters": (
        {"type": "mapping", "mappings": ["\\u00F8 => oe", "y => z", "z => s"]},
        'class="solr.MappingCharFilterFactory" mapping="letters.txt"',
    ),
    "signs": ({"type": "mapping", "mappings": ["& => and", "< => lt"]}, 'name="mapping" mapping="signs.txt"'),
}
TOKENIZERS = {
    "standard": (None, 'name="standard"'),
    "keyword": (None, 'name="keyword"'),
    "short_words": ({"type": "standard", "max_token_length": 12}, 'name="standard" maxTokenLength="12"'),
    "short_runs": ({"type": "whitespace", "max_token_length": 12}, 'name="whitespace" maxTokenLen="12"'),
    "gram_tokens": ({"type": "ngram"}, 'name="nGram"'),
    "edge_tokens": (
        {"type": "edge_ngram", "min_gram": 2, "max_gram": 6},
        'name="edgeNGram" minGramSize="2" maxGramSize="6"',
    ),
}
FILTERS = {
    "lowercase": (None, 'class="solr.LowerCaseFilterFactory"'),
    "asciifolding": (None, 'name="asciiFolding"'),
    "porter_stem": (None, 'name="porterStem"'),
    "keyword_repeat": (None, 'name="keywordRepeat"'),
    "reverse": (None, 'name="reverseString"'),
    "word_delimiter_graph": (None, 'name="wordDelimiterGraph"'),
    "flatten_graph": (None, 'name="flattenGraph"'),
    "elision": (None, 'name="elision"'),
    "stop": (None, 'name="stop"'),
    "edge_ngram": (None, 'name="edgeNGram" minGramSize="1" maxGramSize="1"'),
    "default_edges": ({"type": "edge_ngram"}, 'name="edgeNGram" minGramSize="1" maxGramSize="2"'),
    "edges": (
        {"type": "edge_ngram", "min_gram": 2, "max_gram": 8},
        'class="solr.EdgeNGramFilterFactory" minGramSize="2" maxGramSize="8"',
    ),
    "grams": ({"type": "ngram", "min_gram": 3, "max_gram": 4}, 'name="nGram" minGramSize="3" maxGramSize="4"'),
    "articles": ({"type": "elision", "articles": ["l", "dell"]}, 'name="elision" articles="articles.txt"'),
    "own_stop": ({"type": "stop", "stopwords_path": "stop.txt"}, 'name="stop" words="stop.txt"'),
    "no_stop": ({"type": "stop", "stopwords_path": "empty.txt"}, 'name="stop" words="empty.txt"'),
    "sized": ({"type": "length", "min": 3, "max": 12}, 'name="length" min="3" max="12"'),
    "cut": ({"type": "truncate", "length": 8}, 'class="solr.TruncateTokenFilterFactory" prefixLength="8"'),
    "first": ({"type": "limit", "max_token_count": 50}, 'name="limitTokenCount" maxTokenCount="50"'),
    "stems": (
        {"type": "stemmer_override", "rules": ["mice => mouse", "meece => mouse"]},
        'name="stemmerOverride" dictionary="stems.txt"',
    ),
    "synonyms": (
        {"type": "synonym_graph", "synonyms_path": "synonyms.txt"},
        'name="synonymGraph" synonyms="synonyms.txt"',
    ),
    "sofa": ({"type": "synonym", "synonyms": ["sofa, couch"]}, 'name="synonym" synonyms="sofa.txt"'),
    "contracting": (
        {"type": "synonym", "synonyms": ["sofa, couch"], "expand": False},
        'name="synonym" synonyms="sofa.txt" expand="false"',
    ),
    "wordnet": (
        {"type": "synonym", "format": "wordnet", "synonyms_path": "wordnet.txt"},
        'name="synonym" format="wordnet" synonyms="wordnet.txt"',
    ),
    "but_telly": (
        {"type": "condition", "filter": ["synonyms"], "script": {"source": "token.term.toString() != 'telly'"}},
        'name="protectedTerm" protected="protected.txt" wrappedFilters="synonymGraph"'
        ' synonymGraph.synonyms="synonyms.txt"',
    ),
}
STEPS = {"char_filter": CHAR_FILTERS, "tokenizer": TOKENIZERS, "filter": FILTERS}
ANALYSIS = {role: {name: pair[0] for name, pair in steps.items() if pair[0]} for role, steps in STEPS.items()}
FRENCH = ("l", "m", "t", "qu", "n", "s", "j", "d", "c", "jusqu", "quoiqu", "lorsqu", "puisqu")
SOFA, TELLY = {"words": ("sofa", "couch")}, {"words": ("telly",), "replacements": ("television",)}


class Row(NamedTuple):
    """Steps by name, after the standard tokenizer if none is named. `broken` are some cases that must fail."""

    index: str
    query: str | None
    rules: list
    broken: str = ""


TABLE = {
    "nothing": Row("lowercase porter_stem", None, []),
    "default elision": Row("elision lowercase", None, [Elision(FRENCH)]),
    "own articles": Row("articles lowercase", None, [Elision(("l", "dell"))], "elision-L"),
    "elision of queries alone": Row("lowercase", "lowercase articles", []),
    "default stop list": Row("lowercase stop", None, [StopWords()]),
    "own stop list": Row("lowercase own_stop", None, [StopWords(frozenset({"the", "water"}))], "noun-water"),
    "empty stop list": Row("lowercase no_stop", None, []),
    "length": Row("sized", None, [WordLength(3, 12)], "word-over-12 word-under-3"),
    "longest token": Row("short_words", None, [WordLength(1, 12)]),
    "longest run": Row("short_runs", None, [WordLength(1, 12)]),
    "truncation": Row("cut", None, [Truncation(8)], "words-differ-after-8"),
    "token limit": Row("first", "", [TokenLimit(50)], "word-after-50"),
    "limit before n-grams": Row("first edges", "", [TokenLimit(50), NGrams(2, 8, True)], "word-after-50"),
    "limit after n-grams": Row("edges first", "", [TokenLimit(50, False), NGrams(2, 8, True)], "word-after-50"),
    "limit of queries alone": Row("", "first", []),
    "limit of a whole value": Row("keyword first", None, []),
    "prefixes": Row("lowercase edges", "lowercase", [NGrams(2, 8, True)], "word-over-8"),
    "first letters": Row("edge_ngram", None, [NGrams(1, 1, True)]),
    "default prefixes": Row("default_edges", None, [NGrams(1, 2, True)]),
    "infixes": Row("grams", "", [NGrams(3, 4)], "word-under-3"),
    "n-gram tokenizer": Row("gram_tokens", None, [NGrams(1, 2)]),
    "edge tokenizer": Row("edge_tokens", "keyword", [NGrams(2, 6, True)], "word-over-6"),
    "suffixes": Row("reverse edges reverse", "", []),
    "n-grams of n-grams": Row("edges grams", "", []),
    "mapping": Row("letters", None, [CharacterMapping("ø", "oe"), CharacterMapping("z", "s")]),
    "mapping of documents": Row(
        "letters", "", [CharacterMapping("ø", "oe", "index"), CharacterMapping("z", "s", "index")]
    ),
    "mapping after markup": Row("html_strip signs", None, [CharacterMapping("&", "and")]),
    "overrides": Row(
        "lowercase stems porter_stem", None, [StemOverride(("mice", "meece"), "mouse")], "stem-mouse-finds-mice"
    ),
    "query synonyms": Row(
        "lowercase",
        "lowercase synonyms",
        [Synonyms(**SOFA, side="query"), Synonyms(**TELLY, side="query")],
        "synonym-telly-finds-itself",
    ),
    "index synonyms": Row(
        "sofa lowercase", "lowercase", [Synonyms(**SOFA, side="index")], "synonym-sofa-finds-couch-in-any-case"
    ),
    "one rule in two lists": Row(
        "lowercase sofa",
        "lowercase synonyms",
        [Synonyms(**SOFA), Synonyms(**TELLY, side="query")],
        "synonym-telly-finds-itself",
    ),
    "contracting synonyms": Row("lowercase contracting", None, [Synonyms(("sofa", "couch"), ("sofa",))]),
    "wordnet": Row("lowercase wordnet", None, [Synonyms(**SOFA)]),
    "one side keeps case": Row("lowercase", "sofa", [Synonyms(**SOFA, side="query", any_case=False)]),
    "synonyms and repeats": Row("lowercase sofa keyword_repeat porter_stem", None, [Synonyms(**SOFA, phrases=False)]),
    "synonyms under a condition": Row(
        "lowercase", "lowercase but_telly", [Synonyms(**SOFA, side="query", phrases=False)]
    ),
    "a French shop": Row(
        "html_strip signs elision lowercase stop asciifolding",
        "signs elision lowercase sofa stop asciifolding",
        [CharacterMapping("&", "and"), Elision(FRENCH), StopWords(), Synonyms(**SOFA, side="query")],
    ),
    "search as you type": Row(
        "word_delimiter_graph flatten_graph lowercase edges",
        "lowercase sofa cut",
        [NGrams(2, 8, True), Truncation(8), Synonyms(**SOFA, side="query", phrases=False)],
        "word-under-2",
    ),
}


def by_role(steps):
    named = {role: [name for name in steps.split() if name in known] for role, known in STEPS.items()}
    return named | {"tokenizer": named["tokenizer"] or ["standard"]}


def index_definition(sides):
    analyzers = {side: by_role(steps) | {"tokenizer": by_role(steps)["tokenizer"][0]} for side, steps in sides.items()}
    field = {"type": "text", "analyzer": "index", "search_analyzer": "query"}
    return {"settings": {"analysis": ANALYSIS | {"analyzer": analyzers}}, "mappings": {"properties": {"body": field}}}


def solr_schema(sides):
    tags = {"char_filter": "charFilter", "tokenizer": "tokenizer", "filter": "filter"}
    analyzers = ""
    for side, steps in sides.items():
        elements = (
            f"<{tags[role]} {STEPS[role][name][1]}/>" for role, names in by_role(steps).items() for name in names
        )
        analyzers += f'<analyzer type="{side}">{"".join(elements)}</analyzer>'
    field_type = f'<fieldType name="text" class="solr.TextField">{analyzers}</fieldType>'
    return f'<schema name="table" version="1.7"><field name="body" type="text"/>{field_type}</schema>'


def promised_and_found(project, **keys):
    """Returns a target's rules, and the verdict on each search of their cases."""
    project.configure(lang="en", field="body", **keys)
    (target,) = Config(project.folder / "conformance.yaml").targets()
    with Session(target).running() as session:
        rules = {rule for rule in session.backend.definition_rules("en") if not isinstance(rule, WholeDefinition)}
        checks = session.check(session.definition_cases([]), None)
    searches = (check for check in checks if check.check != "parity")
    return rules, {(check.case.rpartition("/")[2], check.query): check.status for check in searches}


@pytest.mark.parametrize("name", TABLE)
def test_a_chain_promises_the_same_on_both_engines(project, engine, name):
    row = TABLE[name]
    sides = {"index": row.index, "query": row.index if row.query is None else row.query}
    for file, text in FILES.items():
        project.write(file, text)
    project.write("index.json", json.dumps(index_definition(sides)))
    project.write("schema.xml", solr_schema(sides))
    solr = {"url": engine("solr-standalone"), "configsets": str(SERVERS["solr-standalone"].configsets)}
    on_solr = promised_and_found(project, backend="solr", schema="schema.xml", **solr)
    rules, verdicts = promised_and_found(
        project, backend="opensearch", definition="index.json", url=engine("opensearch-3")
    )
    assert rules == set(row.rules)
    assert on_solr == (rules, verdicts)
    failed = {case for (case, _), status in verdicts.items() if status != "pass"}
    assert failed >= set(row.broken.split()) if row.broken else not failed


def test_the_table_has_every_kind_of_step_that_promises_a_rule_on_both_engines():
    promising = Effect.MAPS_CHARACTERS | Effect.ELIDES | Effect.OVERRIDES_STEMS | Effect.DROPS_STOP_WORDS
    promising |= Effect.LIMITS_LENGTH | Effect.LIMITS_COUNT | Effect.TRUNCATES | Effect.SYNONYMS | Effect.NGRAMS
    only_solr = {"suggest_stop", "managed_stop", "managed_synonym", "managed_synonym_graph"}
    only_solr |= {"codepoint_count", "limit_position"}
    reader = ChainReader(ANALYSIS)
    used = {
        reader.step(role, name).kind
        for row in TABLE.values()
        for role, names in by_role(f"{row.index} {row.query}").items()
        for name in names
    }
    assert {kind.type for kind in KINDS if kind.effects & promising and kind not in used} == only_solr
