"""A user's folder, and the command as they run it there."""

import json
from pathlib import Path
from textwrap import dedent
from typing import NamedTuple

import yaml
from click.testing import CliRunner

from conformance.cli import main

ROOT = Path(__file__).parent.parent


class Run(NamedTuple):
    exit_code: int
    output: str
    result: dict | None

    def checks(self, **wanted):
        return [check for check in self.result["checks"] if wanted.items() <= check.items()]

    def statuses(self, **wanted):
        return [check["status"] for check in self.checks(**wanted)]


class Project:
    def __init__(self, folder):
        self.folder = folder

    def write(self, name, content):
        """Text is dedented, bytes are written as they are, and anything else as YAML."""
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if not isinstance(content, str | bytes):
            content = yaml.safe_dump(content, sort_keys=False)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).lstrip("\n").encode())
        return path

    def configure(self, cases=None, lang="tr", **keys):
        """One target `t`, by default on SQLite, with these cases or else the built-in ones."""
        config = {"targets": {"t": {"backend": "sqlite", "languages": [lang], **keys}}}
        if cases is not None:
            numbered = [{"id": f"c{number}", **case} for number, case in enumerate(cases)]
            self.write("cases.yaml", {"trap": "mine", "lang": lang, "cases": numbered})
            config["cases"] = ["cases.yaml"]
        self.write("conformance.yaml", config)

    def run(self, *arguments):
        outcome = CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False)
        assert "Traceback" not in outcome.output, outcome.output
        return Run(outcome.exit_code, outcome.output, None)

    def run_with_result(self, *arguments):
        path = self.folder / "result.json"
        path.unlink(missing_ok=True)
        run = self.run(*arguments, "--json", path)
        return run._replace(result=json.loads(path.read_bytes()) if path.exists() else None)

    def check(self, *arguments):
        return self.run_with_result("check", *arguments)
