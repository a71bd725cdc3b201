"""Remedies that hold on any engine, by the kinds of the stages that it showed."""

from typing import NamedTuple

from conformance.model.remedy import Remedy

OVERRIDE = "stemmer_?override"
STEMMER = "stem(?!mer_?override)|snowball|porter|hunspell|ispell|lemma|morfologik|baseform"
STOP = "stop"
NGRAM = "n_?gram"
LOWERCASE = "lower_?case|icu_?(?:folding|normalizer)"
FOLDING = "folding|unaccent"
WORD_DELIMITER = "word_?delimiter"
_CUTTING = "truncate|pattern_?replace"
_WORD_LISTS = f"{STEMMER}|{OVERRIDE}|{STOP}|synonym|keyword_?marker|elision|compound"
_NORMALIZER = "icu_?(?:normalizer|folding)|normalize\\(.*NFK"
_CAPITALS = "".join(filter(str.isupper, map(chr, range(0xC0, 0x530))))
_ACCENTED_ENDINGS = "ca|cs|el|es|fi|fr|gl|hu|it|lt|lv|pl|pt|ro|sk|tr"
_MAP_THEM = "{stage} leaves these characters apart. Map them to one form before the tokenizer, on both sides."


class UsualStep(NamedTuple):
    """The kind of stage that mends a cause, the kinds that must come after it, and what to do if it is in place."""

    kind: str
    if_not_enough: str = _MAP_THEM
    goes_before: str = ""
    on_both_sides: bool = True


USUAL_STEPS = {
    "case-not-folded": UsualStep(
        LOWERCASE,
        "{stage} does not fold these letters. Use full Unicode case folding, or the language's own lowercasing.",
        _WORD_LISTS,
    ),
    "locale-casing": UsualStep(
        "turkish_?lower|lowercase.*turkish",
        "{stage} has the Turkish rule. Keep it to Turkish and Azerbaijani text that is in NFC, and search a field "
        "that folds ı to i beside it.",
        f"{LOWERCASE}|{FOLDING}",
    ),
    "accent-not-folded": UsualStep(
        FOLDING,
        "{stage} does not give this spelling. Map the letters to what people type, such as ü to ue, in another field.",
        STEMMER,
    ),
    "normal-form": UsualStep(_NORMALIZER, goes_before=f"tokenizer|{STEMMER}"),
    "width": UsualStep(f"cjk_?width|{_NORMALIZER}", goes_before="bigram"),
    "digits-not-folded": UsualStep("decimal_?digit"),
    "marks-kept": UsualStep(
        "arabic_?normali", "{stage} leaves these marks. Delete them before the tokenizer, on both sides.", STEMMER
    ),
    "letter-variant": UsualStep("(?:arabic|persian|indic|hindi|bengali|sorani)_?normali", goes_before=STEMMER),
    "script-conversion": UsualStep(
        "transform|serbian_?normali|stconvert",
        "{stage} does not convert between these two scripts. Add a conversion that does, on both sides.",
    ),
    "stemming": UsualStep(
        STEMMER,
        "{stage} gives these forms different stems. If it is another language's, replace it. If not, list the forms "
        "as stemmer overrides or synonyms, or use a dictionary lemmatizer.",
    ),
    "compound-not-split": UsualStep(
        "decompound|compound_?word",
        "{stage} does not find this part. Add it to the word list, in lower case, and check the least size of a part.",
        on_both_sides=False,
    ),
    "clitic-attached": UsualStep(
        "elision|apostrophe|pattern_?capture",
        "{stage} does not remove this clitic. Add it to that step's list, in each case and with each apostrophe.",
        on_both_sides=False,
    ),
    "run-not-segmented": UsualStep(
        "bigram|kuromoji|nori|smartcn|tokenizer (?:thai|icu)|(?:thai|icu|japanese|korean)_?tokenizer",
        "{stage} does not cut the run at this word. Search a further field that indexes n-grams of one and two "
        "characters, or add the word to the tokenizer's dictionary.",
        on_both_sides=False,
    ),
    "markup": UsualStep(
        "html_?strip", "{stage} leaves this markup. Turn the HTML into text before indexing.", on_both_sides=False
    ),
}

_DROPPED = [
    Remedy("{stage} leaves out a value that long. Raise the limit, or search a text field.", has="ignore_above"),
    Remedy("{stage} removes the word by its length. Widen its limits.", blamed="length"),
    Remedy("{stage} gives no term for a word under its least size. Keep the whole word beside its n-grams.",
           blamed=NGRAM),
    Remedy("Folding by {other} turns the word into a stop word of {stage}. Fold accents after it, or search unfolded "
           "text too.", blamed=f"{STOP}|dictionary", after=FOLDING),
    Remedy("{stage} comes before lowercasing, so it removes the word in one letter case only. Lowercase first.",
           blamed=STOP, before=LOWERCASE),
    Remedy("{stage} takes the word for a stop word. Use a list of this language that lacks it, or none, or search a "
           "field without stop words beside this one.", blamed=f"{STOP}|dictionary"),
    Remedy("{stage} skips these characters. Use a tokenizer that keeps them, or map them to letters before it.",
           blamed="tokenizer|parser"),
]  # fmt: skip
_OVERRIDE_NOT_STEMMED = Remedy(
    "{stage} stems the word that {other} gives as a stem. List that word on the rule's left too, as in "
    "`mice, mouse => mouse`.", blamed=STEMMER, after=OVERRIDE,
)  # fmt: skip
_PROTECT = "Protect the word from it, or use a lighter stemmer, and weigh an unstemmed field higher."

REMEDIES: dict[str, list[Remedy]] = {
    "term-dropped": _DROPPED,
    "no-terms": _DROPPED,
    "document-cut": [
        _DROPPED[0],
        Remedy("{stage} ends the document early. Raise its limit, or remove it.", has="limit"),
        Remedy("{stage} is the likeliest to shorten the text. Index all of it, in passages if need be.",
               has=r"prepare_document|\b(?:left|substr|substring)\("),
    ],
    "ngram-limit": [
        Remedy("{stage} makes no term of this length. Widen its sizes, or keep the whole word beside the n-grams and "
               "cut the query to the greatest size.", has=NGRAM, lacks="preserve_?original=true"),
        Remedy("{stage} makes no n-gram of this length. Widen its sizes, or cut the query to the greatest size.",
               has=NGRAM),
    ],
    "query-ngrams": [
        Remedy("{stage} cuts the query too. Give the field a search analyzer without it.", query_has=NGRAM),
    ],
    "over-split": [
        Remedy("{stage} cuts the query too. Keep it out of the search analyzer.", query_has=f"{NGRAM}|compound"),
        Remedy("{stage} makes a term of this part. Weigh a field of whole words higher.", blamed=f"{NGRAM}|compound"),
        Remedy("{stage} makes bigrams that other words share. Require them in order, as a phrase.", has="bigram"),
    ],
    "over-stemming": [
        Remedy("{stage} cuts different words to one term. Keep more of each word, or remove it.", blamed=_CUTTING),
        Remedy(f"{{stage}} gives different words one stem. {_PROTECT}", has=STEMMER),
    ],
    "over-folded": [
        Remedy("{stage} makes the two words one. Exempt these letters from it, or weigh a field without it higher.",
               blamed="."),
    ],
    "stem-mismatch": [_OVERRIDE_NOT_STEMMED],
    "stemming": [
        _OVERRIDE_NOT_STEMMED,
        Remedy("{stage} cuts words by rule of thumb, so forms of one word differ. Replace it with a stemmer or "
               "lemmatizer of the language.", has=f"^(?!char_filter).*(?:{_CUTTING})", lacks=STEMMER),
        Remedy("{stage} is for English. Use this language's own stemmer or lemmatizer in its place.",
               has=f"^(?=.*(?:{STEMMER})).*(?:english|porter|kstem)", lang="(?!en$).*"),
        Remedy("{other} takes the accents off before {stage}, which knows endings by them. Stem first, or search "
               "text that is stemmed with its accents too.", has=STEMMER, after=FOLDING, lang=_ACCENTED_ENDINGS),
    ],
    "prefix-past-stem": [
        Remedy("{stage} changes the word, so what is typed is no prefix of its term. Search prefixes in an unstemmed "
               "field.", has=f"{STEMMER}|{OVERRIDE}|truncate"),
    ],
    "clitic-attached": [
        Remedy("{stage} comes before lowercasing, and misses a capital. Lowercase first.", has="elision",
               before=LOWERCASE, texts=r"(?-i:[A-Z])\w{0,5}['’]"),
    ],
    "stop-word-required": [
        Remedy("Accents are folded before {stage}, so the word is not on its list. Fold them after it.",
               query_has=STOP, after=FOLDING, texts=r"\A.*\b\w{0,2}[^\W\da-z]\w{0,2}\b"),
        Remedy("{stage} keeps this word. If it is a function word, use this language's list or add the word.",
               query_has=STOP),
    ],
    "position-hole": [
        Remedy("{stage} has a rule with a stop word, which the stop filter after it removes. Drop the stop filter, "
               "or search phrases without synonyms.", query_has="synonym", has=STOP),
        Remedy("{stage} leaves a gap on one side that the other lacks. Search phrases in a field without stop words.",
               has=STOP),
    ],
    "term-positions": [
        Remedy("{stage} moves the positions of the words after it. Search phrases in a field without it.",
               has=f"{WORD_DELIMITER}|synonym|{NGRAM}|shingle"),
    ],
    "synonym-not-applied": [
        Remedy("{stage} comes before {other}, so its rules hold in one letter case only. Lowercase first.",
               has="synonym", before=LOWERCASE),
        Remedy("{stage} runs before lowercasing, so a capital reaches the synonyms in another form than its small "
               "letter. Map each capital as its small letter is mapped.", has="mapping", texts=f"(?-i:[{_CAPITALS}])"),
        Remedy("{other} changes the words before {stage} sees them. Move the synonyms ahead of it.", has="synonym",
               after=f"{STEMMER}|{STOP}|{NGRAM}|{WORD_DELIMITER}"),
        Remedy("{stage} cannot hold a synonym of several words. Use a graph filter, on the query side.",
               has="synonym(?!_?graph)", lacks="synonym_?graph", texts=r"\w \w"),
        Remedy("{stage} does not give the other word's terms. Check the rule's direction, and whether an earlier rule "
               "or step changes one of its words.", has="synonym"),
    ],
    "word-spacing": [
        Remedy("{stage} does not give this form. Turn on its options to split and to join words and numbers, and run "
               "it after a whitespace tokenizer and before lowercasing.", has=WORD_DELIMITER),
        Remedy("{stage} does not join these words. Give it an empty separator, or list the spellings as synonyms.",
               has="shingle"),
    ],
    "punctuation-attached": [
        Remedy("{stage} does not split at this sign. Take the sign out of its exceptions.", has=WORD_DELIMITER),
    ],
    "loose-match": [
        Remedy("{stage} adds alternatives to the query, and one of them is enough. Narrow it, or keep it to the index "
               "side.", query_has=f"synonym|{NGRAM}|compound|phonetic", any_word_hits=False),
    ],
    "unknown": [
        _DROPPED[0],
        Remedy("Check what {stage} does to the word, and change or remove it.", blamed="."),
        Remedy("If they are synonyms, {stage} does not apply the rule: check that it has one, and its "
               "direction.", has="synonym"),
    ],
}  # fmt: skip
