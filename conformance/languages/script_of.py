"""Which script a language is written in, and what one written unit is where a script has no spaces."""

_LANGUAGES = {
    "Arabic": "ar fa ur", "Armenian": "hy", "Bengali": "bn", "Cyrillic": "bg kk mk ru uk", "Devanagari": "hi mr ne",
    "Ethiopic": "am", "Georgian": "ka", "Greek": "el", "Gujarati": "gu", "Gurmukhi": "pa", "Hebrew": "he",
    "Kannada": "kn", "Khmer": "km", "Lao": "lo", "Malayalam": "ml", "Myanmar": "my", "Tamil": "ta", "Telugu": "te",
    "Thai": "th",
}  # fmt: skip
# By its Unicode name, for the languages that have one script, other than Latin.
SCRIPT_OF = {lang: script for script, languages in _LANGUAGES.items() for lang in languages.split()}

# Patterns for a consonant with its subscripts and vowels. In Burmese, a consonant with asat closes the syllable before.
CLUSTERS = {
    "km": r"(?>(?<!\u17d2)[\u1780-\u17b3](?:\u17d2[\u1780-\u17b3]|[\u17b4-\u17d3]){0,12})",
    "lo": r"(?>(?<![\u0ec0-\u0ec4])[\u0ec0-\u0ec4]{0,2}[\u0e81-\u0eae][\u0eb0-\u0ebd\u0ec8-\u0ecd]{0,12})",
    "my": r"(?>(?<!\u1039)[\u1000-\u102a\u103f]"
    r"(?:\u1039[\u1000-\u1021]|[\u1000-\u1021]\u1037?\u103a|[\u102b-\u103e]){0,12})",
}
