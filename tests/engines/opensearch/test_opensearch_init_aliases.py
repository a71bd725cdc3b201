import json

import yaml


def definition(analyzer, *aliases):
    properties = {"title": {"type": "text", "analyzer": analyzer}}
    return {"mappings": {"properties": properties}, "aliases": {alias: {} for alias in aliases}}


def written(project):
    return yaml.safe_load((project.folder / "conformance.yaml").read_bytes())["targets"]


def test_a_live_alias_gives_one_target_with_its_indexes_languages(project, made, engine, prefix):
    alias = f"{prefix}es-shop"
    made(f"/{alias}-de-v3", definition("german", alias, f"{prefix}current-de"))
    made(f"/{alias}-tr-v3", definition("standard", alias))
    made(f"/{alias}-third", definition("french", alias))
    project.run("init", f"{engine('opensearch-3')}/{alias}")
    assert written(project)[alias]["languages"] == {
        "de": {"index": f"{prefix}current-de", "field": "title"},
        "fr": {"index": f"{alias}-third", "field": "title"},
        "tr": {"index": f"{alias}-tr-v3", "field": "title"},
    }
    assert project.run("explain", "Haus", "Häuser", "--lang", "de", "--no-patch").exit_code == 0
    assert project.run("explain", "Haus", "Häuser", "--lang", "tr", "--no-patch").exit_code == 1


def test_files_that_share_an_alias_give_one_target(project):
    project.write("search/shop_de.json", json.dumps(definition("german", "shop")))
    project.write("search/shop_fr.json", json.dumps(definition("french", "shop")))
    project.write("search/users.json", json.dumps(definition("standard", "people")))
    project.run("init", "search")
    targets = written(project)
    assert list(targets) == ["shop", "users"]
    assert {tag: keys["definition"] for tag, keys in targets["shop"]["languages"].items()} == {
        "de": "search/shop_de.json",
        "fr": "search/shop_fr.json",
    }
