"""Runs the manual.

A code block with `title="NAME"` is written to that file. In a `console` block each `$ ` line is run, and must exit
with 0, or as its `# exits N` says; the lines under it must each be part of its output. `...` stands for anything.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.browser import chromium_program
from tests.project import ROOT

PAGES = [*ROOT.glob("*.md"), *sorted((ROOT / "docs").rglob("*.md"))]
# A program that followed a release's manual must keep working.
RELEASED_PAGES = sorted((ROOT / "tests/released").rglob("*.md"))
BLOCK = re.compile(r'^```(\w*)(?: title="(.+?)")?\n(.*?)^```$', re.MULTILINE | re.DOTALL)
SERVERS = {"SEARCH_URL": "opensearch-3", "DATABASE_URL": "postgres-18", "SOLR_URL": "solr"}
SERVERS |= {"MYSQL_URL": "mysql", "MONGODB_URI": "mongodb"}


def text_of(page):
    return page.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "page", [page for page in PAGES + RELEASED_PAGES if "```console" in text_of(page)], ids=lambda page: page.name
)
def test_the_commands_do_what_the_page_says(page, project, engine, library):
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    environment |= {name: engine(server) for name, server in SERVERS.items() if name in text_of(page)}
    if "$ conformance measure --site" in text_of(page):
        chromium_program()
    if "npm install" in text_of(page):
        (project.folder / "node_modules").symlink_to(library("javascript") / "node_modules")
    for language, name, content in BLOCK.findall(text_of(page)):
        if name:
            project.write(name, content.encode())
        for step in re.split(r"^\$ ", content, flags=re.MULTILINE)[1:] if language == "console" else ():
            command, *shown = step.splitlines()
            ran = subprocess.run(command, shell=True, env=environment, capture_output=True, encoding="utf-8")
            output = " ".join((ran.stdout + ran.stderr).split())
            exits = re.search(r"# exits (\d)", command)
            assert ran.returncode == int(exits[1] if exits else 0), f"{command}\n{output[-2000:]}"
            for part in (part for line in shown for part in line.split("...")):
                assert " ".join(part.split()) in output, command


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", BLOCK.sub("", text_of(page))):
        name, _, anchor = link.partition("#")
        linked = page.parent / name if name else page
        assert linked.exists(), link
        if anchor:
            headings = re.findall(r"^#+ (.+)", text_of(linked), re.MULTILINE)
            assert anchor in {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}, link
