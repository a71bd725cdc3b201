"""The records' fields as tables by usual code, for generated code, which takes in every language at once.

Nothing is defined here. Code that has a tag asks `language_for`.
"""

from conformance.languages.lookup import USUAL_CODE
from conformance.languages.records import LANGUAGES

SAME_RULES = {variety.code: language.code for language in LANGUAGES for variety in language.varieties}
SCRIPT_OF = {language.code: language.script for language in LANGUAGES if language.script and language.script != "Latin"}
OTHERS_IN_ARABIC_SCRIPT = tuple(language.code for language in LANGUAGES if language.borrows_arabic_script)
UNSPACED_LANGUAGES = tuple(language.code for language in LANGUAGES if language.is_unspaced)
CLUSTERS = {language.code: language.cluster for language in LANGUAGES if language.cluster}

TURKIC = tuple(sorted(language.code for language in LANGUAGES if language.has_dotless_i))
SPELT_OUT_IN = {language.code: language.spelt_out for language in LANGUAGES if language.spelt_out is not None}
DIGRAPHS = {language.code: language.digraphs for language in LANGUAGES if language.digraphs}

ELIDED = {language.code: language.elided for language in LANGUAGES if language.elided}
# For text whose language is not known.
ELIDED_ANYWHERE = "|".join([*ELIDED.values(), "quelqu|presqu|bell|null|sant"])
ENDINGS = {language.code: " ".join(language.endings) for language in LANGUAGES if language.endings}

SNOWBALL = {language.code: language.snowball for language in LANGUAGES if language.snowball}
STEMMED = tuple(sorted(language.code for language in LANGUAGES if language.stemmer()))
COMPOUND_RULES = {language.code: language.compounds for language in LANGUAGES if language.compounds}

# The other names under which an application may hand a language to generated code: three-letter and withdrawn codes,
# and the English names that search configurations and Windows' locales have.
_ENGLISH_NAMES = {language.name.lower(): language.code for language in LANGUAGES}
_CONFIGURATIONS = {name: _ENGLISH_NAMES[name] for name in (*SNOWBALL.values(), "arabic")}
CODE_OF_NAME = dict(sorted((USUAL_CODE | _CONFIGURATIONS).items()))
