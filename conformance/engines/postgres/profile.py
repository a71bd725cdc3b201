"""The SQL of the `recommended` profile: its named steps, and the word lists that its decompounder reads."""

import json
import unicodedata
from collections.abc import Iterable, Sequence

from conformance.engines.postgres.sql_lexer import literal
from conformance.model.files import read_text
from conformance.model.languages import best_match
from conformance.model.profiles import WordLists, profile_folder
from conformance.reference.compound_rules import RULES
from conformance.reference.word_lists import compound_parts

# In the order in which they apply. Each but the last two is a function from text to text that needs no other step.
STEPS = (
    "invisible",
    "normal-form",
    "casing",
    "marks",
    "folding",
    "pairs",
    "clitics",
    "compounds",
    "stemming",
    "search",
)
_HEADER = """\
-- Full-text search that finds words however they are typed. It needs PostgreSQL 14 or later, and a UTF8 database
-- whose LC_CTYPE is not plain C. After any change to these functions, compute the stored vectors again.
--
--   ALTER TABLE docs ADD COLUMN terms tsvector GENERATED ALWAYS AS (search_vector(body, 'de')) STORED;
--   CREATE INDEX ON docs USING gin (terms);
--   SELECT * FROM docs WHERE terms @@ search_query($1, 'de')
--   ORDER BY ts_rank(terms, search_query($1, 'de', 'rank')) DESC;
"""
_LISTS = """\
-- The lists for compounds are constants: a function that read a table would not be immutable.
CREATE OR REPLACE FUNCTION search_endings(lang text, is_last boolean) RETURNS text[]
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE AS $function$
BEGIN
{endings}    RETURN NULL;
END $function$;

CREATE OR REPLACE FUNCTION search_listed(word text, lang text, list text) RETURNS boolean
LANGUAGE plpgsql IMMUTABLE PARALLEL SAFE AS $function$
BEGIN
{lists}    RETURN false;
END $function$;
"""
_SPELT_OUT = str.maketrans({"ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "þ": "th", "ð": "d"})
_WORDS_PER_LINE = 8
_SAME_RULES = {"no": "nb"}


def generate(languages: Sequence[str], words: WordLists) -> dict[str, str]:
    return {"search.sql": "\n".join([_HEADER, *(step_sql(step, languages, words) for step in STEPS)])}


def step_sql(step: str, languages: Sequence[str] = (), words: WordLists | None = None) -> str:
    """The statements that create one step's functions. Only `compounds` depends on the languages."""
    sql = read_text(profile_folder("postgres", "recommended") / "steps" / f"{step}.sql")
    return f"{_lists(languages, words or {})}\n{sql}" if step == "compounds" else sql


def _lists(languages: Sequence[str], own_words: WordLists) -> str:
    own = {tag.partition("-")[0]: words for tag, words in own_words.items()}
    served = {tag.partition("-")[0] for tag in languages}
    endings, lists = [], []
    for lang in sorted({*RULES, *_SAME_RULES, *own}):
        if not best_match(lang, served):
            continue
        rules_of = _SAME_RULES.get(lang, lang)
        words = own.get(lang) or compound_parts(rules_of)
        links, inflections, named = [("", "")], [""], {"words": set(words)}
        if rules := RULES.get(rules_of):
            links, inflections = list(rules.links), ["", *rules.inflections]
            named |= {"prefixes": {*rules.prefixes, *rules.particles}, "suffixes": set(rules.suffixes)}
            if lang not in own:
                named["words"] |= rules.short_words | rules.bound_forms
        last, inner = _array((ending, "") for ending in inflections), _array(links)
        endings.append(
            f"    IF lang = {literal(lang)} THEN\n"
            f"        RETURN CASE WHEN is_last THEN {last}\n            ELSE {inner} END;\n    END IF;\n"
        )
        branches = "".join(f"        WHEN '{name}' THEN {_set(members)} ? word\n" for name, members in named.items())
        lists.append(
            f"    IF lang = {literal(lang)} THEN\n        RETURN CASE list\n{branches}"
            "        ELSE false END;\n    END IF;\n"
        )
    return _LISTS.format(endings="".join(endings), lists="".join(lists))


def _array(pairs: Iterable[tuple[str, str]]) -> str:
    rows = json.dumps([[_folded(text) for text in pair] for pair in pairs])
    return literal(rows.replace("[", "{").replace("]", "}")) + "::text[]"


def _set(words: Iterable[str]) -> str:
    """A jsonb object, since its keys are found by binary search."""
    keys = [f'"{word}":0' for word in sorted(set(map(_folded, words))) if word.isascii() and word.isalpha()]
    lines = (",".join(keys[start : start + _WORDS_PER_LINE]) for start in range(0, len(keys), _WORDS_PER_LINE))
    return "'{" + ",\n".join(lines) + "}'::jsonb"


def _folded(word: str) -> str:
    """What `search_fold` makes of a word in Latin script."""
    letters = unicodedata.normalize("NFD", word.translate(_SPELT_OUT))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
