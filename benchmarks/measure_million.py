"""`measure` on a million documents, against just parsing the file. Run: python -m benchmarks.measure_million [COUNT]

The sample's cost is fixed once its reservoir is full, so it is taken from a run on a tenth of the documents.
"""

import json
import sys
import tempfile
from itertools import accumulate
from pathlib import Path
from random import Random

from benchmarks.measuring import CONFORMANCE, Command, best_of, print_figure

MOST_RATIO, MOST_MEGABYTES, MOST_GROWTH = 3, 500, 1.5
LETTERS = {"tr": "aeiıoöuü bcçdgğklmnprsştyz", "el": "αεηιουωάέίό βγδθκλμνπρστφχ", "fr": "aaeeiiouéèà bcdflmnprstv"}
PARSE = "import json, sys\nfor line in open(sys.argv[1], encoding='utf-8'): json.loads(line)"


def write_corpora(paths: dict[Path, int]) -> None:
    """Documents of 40 made-up words, whose frequencies follow Zipf's law. The smaller files are the larger's start."""
    random = Random(0)
    weights = list(accumulate(1 / rank for rank in range(1, 30_001)))
    sentences = {}
    for lang, letters in LETTERS.items():
        vowels, consonants = letters.split()
        syllables = [consonant + vowel for consonant in consonants for vowel in vowels]
        words = ["".join(random.choices(syllables, k=random.randint(1, 5))) for _ in weights]
        sentences[lang] = [
            " ".join(random.choices(words, cum_weights=weights, k=10)).capitalize() + "." for _ in range(20_000)
        ]
    for path, count in paths.items():
        random.seed(1)
        with path.open("w", encoding="utf-8") as file:
            for number in range(count):
                lang = random.choice(list(LETTERS))
                row = {"_id": str(number), "text": " ".join(random.choices(sentences[lang], k=4)), "lang": lang}
                file.write(json.dumps(row, ensure_ascii=False) + "\n")


def main(count: int) -> int:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "conformance.yaml").write_text("targets: {notes: {backend: sqlite, languages: [all]}}\n")
        sizes = {"tenth": count // 10, "whole": count}
        write_corpora({folder / f"{part}.jsonl": size for part, size in sizes.items()})
        commands: dict[str, Command] = {}
        for part in sizes:
            commands[f"measure {part}"] = [*CONFORMANCE, "measure", f"{part}.jsonl"]
            commands[f"parse {part}"] = [sys.executable, "-c", PARSE, f"{part}.jsonl"]
        costs = best_of(3, commands, folder)
        print(f"{count:,} documents, {(folder / 'whole.jsonl').stat().st_size / 2**20:,.0f} MB")
    for label, cost in costs.items():
        print(f"{label:14} {cost.seconds:7.2f} s  CPU {cost.cpu_seconds:6.2f} s  {cost.megabytes:5.0f} MB")
    measuring, parsing = (
        costs[f"{what} whole"].cpu_seconds - costs[f"{what} tenth"].cpu_seconds for what in ("measure", "parse")
    )
    print(f"For the other nine tenths, measure takes {measuring / parsing:.2f} times the CPU time of parsing:")
    print_figure("CPU time", measuring, parsing, "s")
    peak, small = costs["measure whole"].megabytes, costs["measure tenth"].megabytes
    return int(measuring > MOST_RATIO * parsing or peak > MOST_MEGABYTES or peak > MOST_GROWTH * small)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 1_000_000))
