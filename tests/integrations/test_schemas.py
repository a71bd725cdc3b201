import json
from functools import cache

import pytest
import yaml
from jsonschema import Draft202012Validator

from scripts.schemas import FOLDER, schemas
from tests.integrations.running import FAILS, PASSES
from tests.project import ROOT


@cache
def validator(name):
    schema = json.loads(schemas()[f"{name}.schema.json"])
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


def read(path):
    return yaml.load(path.read_bytes(), yaml.CSafeLoader)


def test_the_committed_schemas_are_current():
    committed = {path.name: path.read_text(encoding="utf-8") for path in FOLDER.iterdir()}
    stale = [name for name in committed | schemas() if committed.get(name) != schemas().get(name)]
    assert not stale, "run: python -m scripts.schemas"


def test_the_built_in_cases_and_the_examples_are_valid():
    for name, pattern in [("cases", "cases/*/*.yaml"), ("configuration", "examples/*/conformance.yaml")]:
        paths = list(ROOT.glob(pattern))
        assert paths
        for path in paths:
            validator(name).validate(read(path))


def test_a_real_result_is_valid_and_a_damaged_one_is_not(project):
    project.configure([PASSES | {"outranks": ["köpek"], "no_match": ["at"]}, FAILS], tokenize="trigram")
    result = project.check().result
    validator("result").validate(result)
    assert not validator("result").is_valid(result | {"schema": 2})
    assert not validator("result").is_valid(result | {"checks": [result["checks"][0] | {"status": "good"}]})


@pytest.mark.parametrize(
    ("cases", "accepted"),
    [
        ("[{id: 7, document: 007, match: 7, no_match: [no, 1.5], why: }]", True),
        ("{id: a, document: b, level: Should, mode: ' PHRASE', since: '1'}", True),
        ("\n- \n- id:\n- {id: a, document: b, lang: no}", True),
        ("[{id: a, document: b, matches: [b]}]", False),
        ("[{id: a, document: b, level: may}]", False),
        ("[{id: a, document: b, match: [{query}]}]", False),
        ("[{id: a}]", False),
    ],
)
def test_the_cases_schema_agrees_with_the_loader(project, cases, accepted):
    project.configure([], languages="all")
    path = project.write("cases.yaml", f"trap: mine\nlang: TR\ncases: {cases}\n")
    assert (project.check().exit_code != 2, validator("cases").is_valid(read(path))) == (accepted, accepted)


@pytest.mark.parametrize(
    ("keys", "accepted"),
    [
        ("languages: TR, tokenize: , gate: '${GATE:-must}', ignore: {'x/*': later}", True),
        ("languages: [{tr: {tokenize: porter, parity: off, reason: 1}}]", True),
        ("languages: {tr: }, parity: {text: Index-Expands}, reason: grams", True),
        ("languages: [tr], tokenizer: default", False),
        ("languages: {tr: {tokenise: porter}}", False),
        ("languages: {tr: {backend: sqlite}}", False),
        ("languages: {tr: {gate: never}}", False),
        ("tokenize: porter", False),
    ],
)
def test_the_configuration_schema_agrees_with_the_loader(project, keys, accepted):
    project.configure([PASSES])
    path = project.write("conformance.yaml", f"cases: cases.yaml\ntargets:\n  t: {{backend: sqlite, {keys}}}\n")
    assert (project.check().exit_code != 2, validator("configuration").is_valid(read(path))) == (accepted, accepted)
