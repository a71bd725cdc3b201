import yaml


def test_the_target_that_init_writes_runs(project, base):
    project.write("settings", '{"searchableAttributes": ["sku", "title_tr"]}')
    assert project.run("init", "settings").exit_code == 0
    config = yaml.safe_load((project.folder / "conformance.yaml").read_bytes())
    config["targets"]["settings"] |= base
    project.write("conformance.yaml", config)
    checked = project.check("--select", "turkish-i/tr/capital-dotless")
    assert checked.exit_code != 2, checked.output
    assert set(checked.statuses(check="self")) == {"pass"}
