"""The unbroken chain with one step dropped, swapped or applied to one side. Each profile says what its fault is."""

from conformance.reference.chains.chain import finding, replacing
from conformance.reference.chains.sound import (
    UNSPACED,
    pairs,
    singles,
    stem,
    unbroken,
    with_parts,
    without_marks,
    words_of,
)


def _endings(word: str) -> list[str]:
    return [word[cut:] for cut in range(1, len(word) - 3) if word.isascii()]


query_not_lowercased = unbroken.without("lowercase", only="query")
query_not_folded = unbroken.without("accents", only="query")
query_not_stemmed = unbroken.without("stem", only="query")
query_not_segmented = unbroken.without("runs", only="query")
query_split_at_spaces = unbroken.swapping("words", str.split, only="query")
index_not_composed = unbroken.without("compose", only="index")
index_stemmed_twice = unbroken.swapping("stem", lambda word: stem(*stem(word)), only="index")
turkish_casing_in_index = unbroken.swapping("turkish-i", replacing("I", "ı"), only="index")

neutral_lowercase = unbroken.without("turkish-i")
ascii_lowercase = unbroken.swapping("lowercase", replacing("[A-Z]", str.lower))

not_composed = unbroken.without("compose")
ligatures_kept = unbroken.without("ligatures")
width_kept = unbroken.without("width")
digits_kept = unbroken.without("digits")
invisible_kept = unbroken.without("invisible")
tatweel_kept = unbroken.without("tatweel")
arabic_marks_kept = unbroken.without("arabic-marks")
hebrew_points_kept = unbroken.without("hebrew-points")

accents_kept = unbroken.without("accents")
stroked_letters_kept = unbroken.without("letters")
hamza_kept = unbroken.without("arabic-letters")
all_marks_stripped = unbroken.swapping("accents", lambda word: [without_marks(word)])

split_at_marks = unbroken.swapping("words", words_of(r"\p{L}\p{N}"))
apostrophe_joins = unbroken.swapping("words", words_of(r"\p{L}\p{N}\p{M}'’"))
digits_dropped = unbroken.swapping("words", words_of(r"\p{L}\p{M}"))
latin_only = unbroken.swapping("words", finding(r"[\p{Latin}0-9][\p{Latin}0-9\p{M}]*"))

compounds_whole = unbroken.without("compounds")
every_ending_a_part = unbroken.swapping("compounds", lambda word: [*with_parts(word), *_endings(word)], only="index")
runs_whole = unbroken.without("runs")
single_characters = unbroken.swapping("runs", singles)
pairs_only = unbroken.swapping("runs", pairs)
arabic_clitics_kept = unbroken.without("arabic-clitics")
hebrew_clitics_kept = unbroken.without("hebrew-clitics")

long_terms_dropped = unbroken.swapping("length", lambda term: [term] if len(term.encode()) < 40 else [])
short_terms_dropped = unbroken.swapping("length", finding(rf"^(?:{UNSPACED}.*|.{{3,}})"))
# Snowball also reads ae, oe and ue as umlauts. That stays, or these two would have a second fault.
_umlauts = replacing("(?<=[ao]|(?<!q)u)e", "")
_cut_to_five = replacing(r"(?<=\p{Latin}{5}).+", "")
not_stemmed = unbroken.swapping("stem", _umlauts)
stemmed_by_cutting = unbroken.swapping("stem", lambda word: _cut_to_five(*_umlauts(word)))
