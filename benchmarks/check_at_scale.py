"""Time `check` on 100,000 cases against 10,000, and two targets side by side against one after the other."""

import json
import sys
import tempfile
from itertools import cycle, islice, product
from pathlib import Path

from benchmarks.measuring import CHECK, best_of, print_costs, print_figure
from conformance.config.case_files import load_cases

FEW, MANY = 10_000, 100_000
MOST_TIME_RATIO, MOST_MEGABYTES = 12, 1_500
SQLITE = {"backend": "sqlite", "languages": "all"}


def write_cases(path: Path, count: int) -> None:
    """The built-in cases over and over. Each round has a word of its own in every text, so nothing comes twice."""
    cases = load_cases(["builtin"], Path())
    rounds = (("".join(letters), case) for letters in cycle(product("bdfgklmnprst", repeat=3)) for case in cases)
    with path.open("w", encoding="utf-8") as file:
        file.write("trap: scale\ncases:\n")
        for number, (word, case) in enumerate(islice(rounds, count)):
            texts = {
                key: [f"{word} {text}" for text in getattr(case, key)] for key in ("match", "no_match", "outranks")
            }
            entry = {"id": f"n{number}", "lang": case.lang, "document": f"{word} {case.document}", "mode": case.mode}
            file.write(f"- {json.dumps(entry | texts, ensure_ascii=False)}\n")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "conformance.yaml").write_text(json.dumps({"targets": {"a": SQLITE, "b": SQLITE}}))
        commands = {}
        for count in (FEW, MANY):
            write_cases(folder / f"{count}.yaml", count)
            commands[count] = [*CHECK, "--cases", f"{count}.yaml"]
        sizes = best_of(
            2,
            {n: [*check, "--target", "a", "--json", "result.json"] for n, check in commands.items()},
            folder,
            exit_codes=(1,),
        )
        jobs = best_of(2, {n: [*commands[FEW], "--jobs", n] for n in "12"}, folder, exit_codes=(1,))
    print(f"`check` of {FEW:,} cases on sqlite; the baseline is {MANY:,} cases")
    print_costs(sizes[FEW], sizes[MANY])
    print("Two targets side by side; the baseline is one after the other")
    print_figure("wall time", jobs["2"].seconds, jobs["1"].seconds, "s")
    if sizes[MANY].seconds > MOST_TIME_RATIO * sizes[FEW].seconds or sizes[MANY].megabytes > MOST_MEGABYTES:
        sys.exit(f"Missed the goal of {MOST_TIME_RATIO} times the time, under {MOST_MEGABYTES:,} MB.")


if __name__ == "__main__":
    main()
