"""The examples in JavaScript and TypeScript, on their real libraries."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from conformance.config.configuration import Config
from tests.engines.retriever.test_examples import assert_verdicts, seeded_pairs
from tests.project import ROOT

# Each example's file that `build` names, and a harmful change: its file, the old text and the new.
EXAMPLES = {
    "orama": ("search.mjs", "search.mjs", 'language: "german"', 'language: "russian"'),
    "flexsearch": ("search.cjs", "search.cjs", 'tokenize: "forward"', 'tokenize: "forward", encoder: "Exact"'),
    "fuse": ("search.mjs", "search.mjs", "ignoreDiacritics: true", "ignoreDiacritics: false"),
    "better_sqlite3": ("search.ts", "src/match.ts", r"\p{L}\p{M}\p{N}", r"\w"),
}


@pytest.fixture(params=EXAMPLES)
def example(request, project, library):
    left_out = shutil.ignore_patterns("node_modules")
    shutil.copytree(ROOT / "examples" / request.param, project.folder, dirs_exist_ok=True, ignore=left_out)
    (project.folder / "node_modules").symlink_to(library("node-examples") / "node_modules")
    return EXAMPLES[request.param]


def test_200_verdicts_equal_direct_calls(example, project):
    target = Config(project.folder / "conformance.yaml").targets()[0]
    drawn = seeded_pairs()
    loader = ["--import", "tsx"] if example[0].endswith(".ts") else []
    field = ["title"] if "fields" in target.keys("de") else []
    command = ["node", *loader, Path(__file__).with_name("direct_calls.mjs"), example[0], *field]
    direct = subprocess.run(command, input=json.dumps(drawn), capture_output=True, text=True, check=True)
    assert_verdicts(target, drawn, json.loads(direct.stdout))


def test_a_harmful_change_in_the_source_turns_the_gate_red(example, project):
    _, file, old, new = example
    cases = [{"id": "umlaut", "document": "Grüne Äpfel in Öl", "match": ["grüne", "grune", "äpfel", "ol"]}]
    project.write("cases.yaml", {"trap": "mine", "lang": "de", "cases": cases})
    config = project.folder / "conformance.yaml"
    config.write_text("cases: [cases.yaml]\n" + config.read_text().replace("[de, fr, tr]", "[de]"))
    assert project.check("--update-baseline").exit_code == 0
    assert project.check().exit_code == 0
    source = (project.folder / file).read_text()
    assert old in source
    project.write(file, source.replace(old, new))
    run = project.check()
    assert run.exit_code == 1, run.output
