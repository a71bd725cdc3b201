"""Each kind of word list, on both engines: losing what a rule did is red, and losing a rule that did nothing is not."""

import json
import random

import pytest

from scripts.engines import SERVERS

SELECT = ("--select", "definition/*")
# For each list: its file's rules, of which the first is needed and the second is not.
LISTS = {
    "synonyms": ["sofa, couch", "shoe, shoes", "tv => tv, television"],
    "stop": ["the", "NEVER", "of"],
    "protected": ["running", "kayak", "news"],
    "stems": ["mice => mouse", "cats => cat", "geese => goose"],
    "letters": ["ø => oe", "É => é", "æ => ae"],
    "articles": ["l", "NEVER", "dell"],
    "parts": ["schiff", "x", "dampf"],
    "joined": ["wi-fi", "radio", "e-mail"],
    "types": ["% => ALPHA", "k => LOWER", "$ => DIGIT"],
}
KINDS = {
    "synonyms": "synonym rule `couch, sofa`",
    "stop": "stop-word rule `the`",
    "protected": "protected-word rule `running`",
    "stems": "stem rule `mice => mouse`",
    "letters": "mapping rule `ø => oe`",
    "articles": "elision rule `l`",
    "parts": "compound-part rule `schiff`",
    "joined": "protected-word rule `wi-fi`",
    "types": "character-type rule `% => ALPHA`",
}
FILTERS = {
    "lowercase": ({"type": "lowercase"}, 'name="lowercase"'),
    "synonyms": ({"type": "synonym", "synonyms_path": "synonyms.txt"}, 'name="synonym" synonyms="synonyms.txt"'),
    "articles": ({"type": "elision", "articles_path": "articles.txt"}, 'name="elision" articles="articles.txt"'),
    "joined": (
        {"type": "word_delimiter", "protected_words_path": "joined.txt", "type_table_path": "types.txt"},
        'name="wordDelimiter" protected="joined.txt" types="types.txt"',
    ),
    "stop": ({"type": "stop", "stopwords_path": "stop.txt"}, 'name="stop" words="stop.txt"'),
    "parts": (
        {"type": "dictionary_decompounder", "word_list_path": "parts.txt"},
        'name="dictionaryCompoundWord" dictionary="parts.txt"',
    ),
    "protected": (
        {"type": "keyword_marker", "keywords_path": "protected.txt"},
        'name="keywordMarker" protected="protected.txt"',
    ),
    "stems": ({"type": "stemmer_override", "rules_path": "stems.txt"}, 'name="stemmerOverride" dictionary="stems.txt"'),
    "stemmer": ({"type": "porter_stem"}, 'name="porterStem"'),
}
STEPS = FILTERS | {"splitter": ({"type": "word_delimiter"}, 'name="wordDelimiter"')}


@pytest.fixture(params=["opensearch-3", "solr-standalone"])
def define(request, project, engine):
    """A plain title, which must not hide the lists of the description and the notes."""
    server = request.param
    is_solr = server.startswith("solr")

    def write(lists=LISTS, description=FILTERS, notes=FILTERS):
        for name, rules in lists.items():
            if is_solr and name == "letters":
                rules = ['"' + rule.replace(" => ", '" => "') + '"' for rule in rules]
            elif is_solr and name == "stems":
                rules = [rule.replace(" => ", "\t") for rule in rules]
            project.write(f"{name}.txt", "".join(f"{rule}\n" for rule in rules))
        chains = {"title": ["lowercase"], "description": list(description), "notes": list(notes)}
        keys = {"backend": server.partition("-")[0], "url": engine(server), "field": list(chains)}
        if is_solr:
            keys |= {"schema": str(project.write("schema.xml", schema(chains)))}
            keys |= {"configsets": str(SERVERS[server].configsets)}
        else:
            keys |= {"definition": str(project.write("index.json", json.dumps(index(chains))))}
        project.configure(lang="en", **keys)

    return write


def index(chains):
    analyzers = {
        name: {"tokenizer": "whitespace", "filter": [f"my_{s}" for s in chain]} for name, chain in chains.items()
    }
    for name in ("description", "notes"):
        analyzers[name]["char_filter"] = ["letters"]
    analysis = {
        "char_filter": {"letters": {"type": "mapping", "mappings_path": "letters.txt"}},
        "filter": {f"my_{name}": component for name, (component, _) in STEPS.items()},
        "analyzer": analyzers,
    }
    fields = {name: {"type": "text", "analyzer": name} for name in chains}
    return {"settings": {"analysis": analysis}, "mappings": {"properties": fields}}


def schema(chains):
    parts = []
    for name, chain in chains.items():
        letters = "" if name == "title" else '<charFilter name="mapping" mapping="letters.txt"/>'
        filters = "".join(f"<filter {STEPS[step][1]}/>" for step in chain)
        analyzer = f'<analyzer>{letters}<tokenizer name="whitespace"/>{filters}</analyzer>'
        parts.append(f'<fieldType name="{name}" class="solr.TextField">{analyzer}</fieldType>')
        parts.append(f'<field name="{name}" type="{name}"/>')
    return f'<schema name="shop" version="1.6">{"".join(parts)}</schema>'


def losses(run):
    """Each lost rule's sentence, with its inputs."""
    lost = run.checks(status="fail", cause="rule-gone")
    return {(check["detail"].partition("` ")[0] + "`", *check.get("inputs", [check["input"]])) for check in lost}


def test_a_mappings_replacement_may_change_where_no_search_shows_it(project, define):
    def exit_code(rule, *arguments):
        define(LISTS | {"letters": [rule]})
        return project.check(*SELECT, *arguments).exit_code

    assert exit_code("the => keptthe", "--update-baseline") == 0
    assert [exit_code(rule) for rule in ("the => savedthe", "the => of", "ø => oe")] == [0, 1, 1]


def test_a_listed_rule_that_another_rule_or_step_defeats_is_red(project, define):
    chance = random.Random(1)
    words = ["".join(chance.choice("bdgkmpt") + chance.choice("aiou") for _ in range(5)) for _ in range(2_400)]
    stems = [f"{word} => {stem}" for word, stem in zip(words[:1_200], words[1_200:], strict=True)]
    lists = LISTS | {"stems": stems, "stop": ["the", "f***"]}
    define(lists)
    assert project.check(*SELECT, "--update-baseline").exit_code == 0

    define(lists | {"stems": [*stems, "oxen => ox"]})
    assert project.check(*SELECT).exit_code == 0
    define(lists | {"stop": ["the", "f***", words[700]]})
    assert (f"the stem rule `{stems[700]}`", "description", "notes") in losses(project.check(*SELECT))
    define(lists | {"stop": ["the", "for"]})
    assert ("the stop-word rule `f***`", "description", "notes") in losses(project.check(*SELECT))
    define(lists, notes=[*list(FILTERS)[:2], "splitter", *list(FILTERS)[2:]])
    assert ("the character-type rule `% => ALPHA`", "notes") in losses(project.check(*SELECT))


def test_a_rule_of_any_list_is_protected_in_each_input(project, define):
    define()
    assert project.check(*SELECT, "--update-baseline").exit_code == 0
    baseline = (project.folder / "conformance.baseline.yaml").read_text()
    assert baseline.count("couch, sofa") == 1

    define({name: [rules[2], rules[0]] for name, rules in LISTS.items()})
    harmless = project.check(*SELECT)
    assert harmless.exit_code == 0, harmless.output

    define({name: rules[1:] for name, rules in LISTS.items()})
    lost = project.check(*SELECT)
    assert (lost.exit_code, losses(lost)) == (1, {(f"the {rule}", "description", "notes") for rule in KINDS.values()})

    # The notes lose their synonyms, and their protected words come too late.
    define(notes=[*(step for step in FILTERS if step not in {"synonyms", "protected"}), "protected"])
    changed = project.check(*SELECT)
    assert {name for _, *names in losses(changed) for name in names} == {"notes"}
    assert {(f"the {KINDS[name]}", "notes") for name in ("synonyms", "protected")} <= losses(changed)
