import json

import pytest
import yaml

ANALYZERS = {
    "folded": {"tokenizer": "standard", "filter": ["lowercase", "stems"]},
    "forgotten": {"tokenizer": "whitespace"},
}
DEFINITION = {
    "settings": {"analysis": {"analyzer": ANALYZERS, "filter": {"stems": {"type": "stemmer", "language": "french"}}}},
    "mappings": {
        "dynamic_templates": [{"dutch": {"match": "*_nl", "mapping": {"type": "text", "analyzer": "dutch"}}}],
        "properties": {
            "title": {"type": "text", "fields": {"tr": {"type": "text", "analyzer": "turkish"}}},
            "name": {"type": "keyword", "copy_to": "everything"},
            "everything": {"type": "text", "analyzer": "german", "search_analyzer": "standard"},
            "summary": {"type": "text", "analyzer": "folded"},
        },
    },
}
LANGUAGES = {
    "de": {"field": "everything", "document": {"name": "{text}"}},
    "fr": {"field": "summary"},
    "nl": {"field": "text_nl"},
    "tr": {"field": "title.tr"},
}


def written_target(project):
    (target,) = yaml.safe_load((project.folder / "conformance.yaml").read_text(encoding="utf-8"))["targets"].values()
    return target


def test_a_file_gives_a_target_that_runs(project, engine, monkeypatch):
    project.write("search/shop.json", json.dumps(DEFINITION))
    outcome = project.run("init", "search/shop.json")
    assert written_target(project)["languages"] == LANGUAGES
    assert "no field uses these analyzers: forgotten" in outcome.output
    assert "are not tested: title" in outcome.output
    assert "# parity: index-expands" in (project.folder / "conformance.yaml").read_text(encoding="utf-8")
    monkeypatch.setenv("SEARCH_URL", engine("opensearch-3"))
    checked = project.check("--select", "accents/*")
    assert checked.exit_code == 1
    assert {check["lang"] for check in checked.checks(check="parity", status="fail")} == {"de"}


@pytest.mark.parametrize(("server", "ending"), [("opensearch-3", "/"), ("elasticsearch", "/_mapping?pretty")])
def test_a_live_index_gives_its_product_and_no_secret(project, admin, base, prefix, ending):
    admin.put(f"/{prefix}shop", json=DEFINITION).raise_for_status()
    outcome = project.run("init", f"{base['url'].replace('://', '://anna:hunter2@')}/{prefix}shop{ending}")
    assert written_target(project) == {
        "backend": base["backend"],
        "url": base["url"],
        "username": "${SEARCH_USERNAME}",
        "password": "${SEARCH_PASSWORD}",
        "index": f"{prefix}shop",
        "languages": LANGUAGES,
    }
    assert "hunter2" not in outcome.output + (project.folder / "conformance.yaml").read_text(encoding="utf-8")


def test_a_url_with_no_index_is_refused(project, base):
    outcome = project.run("init", base["url"])
    assert outcome.exit_code == 2
    assert "must end in an index's name" in outcome.output


def test_a_bare_analysis_block_gives_analyzers(project):
    project.write("analysis.json", json.dumps(DEFINITION["settings"]))
    assert "`analyzer` is a guess" in project.run("init", "analysis.json").output
    assert written_target(project)["languages"] == {"fr": {"analyzer": "folded"}}
