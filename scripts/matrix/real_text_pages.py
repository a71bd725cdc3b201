"""The figures on real text as Markdown."""

from collections.abc import Sequence
from statistics import mean

from scripts.matrix.real_text import CASES, QUESTIONS, UNWANTED, WANTED, Measured
from scripts.matrix.running import ENGINES
from scripts.matrix.tables import change, language_name, share, table

_MEANINGS = {
    "de-parts": "A German compound, by a part",
    "he-clitics": "A Hebrew word, without its prefixes",
    "he-points": "Pointed Hebrew, without the points",
    "ar-clitics": "An Arabic word, without its clitics",
    "ar-marks": "Vowelled Arabic, without the marks",
    "zh-words": "A Chinese sentence, by a word",
    "ja-words": "A Japanese sentence, by a word",
    "nouns": "An inflected noun, by its dictionary form",
    "reversed-nouns": "A noun's dictionary form, by an inflected one",
    "verbs": "An inflected verb, by its dictionary form",
    "de-names": "A German name, by a word inside it",
    "he-whole-words": "A Hebrew word that only looks prefixed, by the rest",
    "zh-reversed": "A Chinese word, by its characters reversed",
    "de-substrings": "A German word, by a word inside it that is no part",
    "neighbours": "A word, by an unrelated one that is spelt much the same",
}


def headline(measured: Sequence[Measured]) -> str:
    rows = [
        [
            title,
            change(f"{mean(setup.mrr.values()):.3f}" for setup in pair),
            _least_gain(*pair),
            change(f"{mean(1 - _rate(setup, name) for name in WANTED):.0%}" for setup in pair),
            change(f"{mean(_rate(setup, name) for name in UNWANTED):.0%}" for setup in pair),
        ]
        for title, pair in _by_engine(measured).items()
    ]
    if not rows:
        return ""
    introduction = (
        f"On real text, `stock` → `recommended`: the mean MRR@10 of real questions in {len(measured[0].mrr)} "
        "languages, and the means of public labelled sets, whose words are chosen to be hard.\n\n"
    )
    return introduction + table(["", "MRR@10", "Least gain in MRR", "Labelled: lost", "Labelled: false hits"], rows)


def section(measured: Sequence[Measured]) -> str:
    if not (pairs := _by_engine(measured)):
        return "Not measured yet.\n"
    questions = [
        [language_name(lang), *(change(f"{setup.mrr[lang]:.3f}" for setup in pair) for pair in pairs.values())]
        for lang in sorted(measured[0].mrr, key=language_name)
    ]

    def cell(setup: Measured, name: str) -> str:
        hits, queries = setup.sets[name]
        return share([(queries - hits if name in WANTED else hits, queries)])

    sets = [
        [
            f"{_MEANINGS[name]} (`{name}`)",
            "lost" if name in WANTED else "false hits",
            f"{measured[0].sets[name][1]:,}",
            *(change(cell(setup, name) for setup in pair) for pair in pairs.values()),
        ]
        for name in (*WANTED, *UNWANTED)
    ]
    return "\n".join(
        [
            headline(measured),
            f"MRR@10 is of {QUESTIONS} whole questions a language, with any word matching, from the half that the "
            "profiles were not\ntuned on. Higher is better. On so few, a difference of 0.02 in one language may be "
            "chance.\nPostgreSQL's `recommended` is asked with `search_query` in its any-word mode, `rank`.\n",
            table(["Language", *pairs], questions),
            f"Each labelled set gives up to {CASES} evenly spaced cases a language. The profiles were written with "
            "these sets in view.\nThe sets of false hits are chosen to provoke them. Lower is better.\n",
            table(["What is searched for", "Share", "Queries", *pairs], sets, labels=2),
        ]
    )


def _by_engine(measured: Sequence[Measured]) -> dict[str, list[Measured]]:
    return {ENGINES[one.backend].title: [s for s in measured if s.backend == one.backend] for one in measured}


def _rate(setup: Measured, name: str) -> float:
    hits, queries = setup.sets[name]
    return hits / queries


def _least_gain(stock: Measured, ours: Measured) -> str:
    gain, lang = min((ours.mrr[lang] - stock.mrr[lang], lang) for lang in stock.mrr)
    return f"{gain:+.3f} ({language_name(lang)})"
