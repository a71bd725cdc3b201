"""Builds a small site with each real generator, set up as its own manual says for the language."""

import json
import os
import subprocess
import sys

import yaml

from scripts.engines.libraries import NodePackages
from tests.engines.site.prose import PAGES

NODE_GENERATORS = NodePackages(
    "site-generators",
    "@cmfcmf/docusaurus-search-local@2.0.1",
    "@docusaurus/core@3.10.2",
    "@docusaurus/preset-classic@3.10.2",
    "@easyops-cn/docusaurus-search-local@0.55.3",
    "docusaurus-lunr-search@3.6.1",
    "pagefind@1.6.0",
    "react@18.3.1",
    "react-dom@18.3.1",
    "vitepress@1.6.4",
    "--legacy-peer-deps",
)


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def write_markdown(folder, lang):
    write(folder / "index.md", "# Start\n")
    for number, (title, text) in enumerate(PAGES[lang]):
        write(folder / f"p{number}.md", f"# {title}\n\n{text}\n")


def run_python(source, *arguments):
    subprocess.run([sys.executable, "-m", *arguments], cwd=source, check=True)


def run_node(source, program, *arguments):
    if not (modules := source / "node_modules").exists():
        modules.symlink_to(NODE_GENERATORS.install() / "node_modules")
    # The sites share node_modules, where Docusaurus would keep one site's cache for the next.
    environment = os.environ | {"NO_UPDATE_NOTIFIER": "1", "DOCUSAURUS_NO_PERSISTENT_CACHE": "true"}
    subprocess.run([modules / ".bin" / program, *arguments], cwd=source, env=environment, check=True)


def mkdocs(source, site, lang, theme="mkdocs", **search):
    write_markdown(source / "docs", lang)
    chosen = {"name": theme, "language" if theme == "material" else "locale": lang}
    config = {"site_name": "Site", "theme": chosen, "plugins": [{"search": search}]}
    write(source / "mkdocs.yml", yaml.safe_dump(config))
    run_python(source, "mkdocs", "build", "--quiet", "--site-dir", site)


def material(source, site, lang, **search):
    mkdocs(source, site, lang, "material", **search)


def sphinx(source, site, lang, builder="html", code="", **settings):
    write(source / "index.rst", "Start\n=====\n\n.. toctree::\n   :glob:\n\n   p*\n")
    for number, (title, text) in enumerate(PAGES[lang]):
        write(source / f"p{number}.rst", f"{title}\n{'=' * 40}\n\n{text}\n")
    settings = {"project": "Site", "language": lang} | settings
    write(source / "conf.py", "".join(f"{name} = {value!r}\n" for name, value in settings.items()) + code)
    run_python(source, "sphinx", "--quiet", "--builder", builder, ".", site)


def vitepress(source, site, lang, options="{}"):
    write_markdown(source, lang)
    search = f"{{provider: 'local', options: {options}}}"
    config = f"export default {{lang: '{lang}', base: '/repo/', themeConfig: {{search: {search}}}}}"
    write(source / ".vitepress/config.mjs", config)
    run_node(source, "vitepress", "build", "--outDir", site)


def docusaurus(source, site, lang, plugin="@easyops-cn/docusaurus-search-local", **options):
    write_markdown(source / "docs", lang)
    if plugin.startswith("@easyops-cn"):
        options = {"language": [lang], "docsRouteBasePath": "/", "indexBlog": False} | options
    config = {
        "title": "Site",
        "url": "https://example.org",
        "baseUrl": "/repo/",
        "i18n": {"defaultLocale": lang, "locales": [lang]},
        "presets": [["classic", {"docs": {"routeBasePath": "/"}, "blog": False}]],
        "plugins": [[plugin, options]],
        "themeConfig": {"navbar": {"title": "Site"}},
    }
    write(source / "package.json", "{}")
    write(source / "docusaurus.config.js", f"module.exports = {json.dumps(config)}")
    run_node(source, "docusaurus", "build", "--no-minify", "--out-dir", site)


PAGEFIND_BOX = """<link href="/pagefind/pagefind-ui.css" rel="stylesheet">
<script src="/pagefind/pagefind-ui.js"></script><div id="search"></div>
<script>addEventListener("DOMContentLoaded", () => new PagefindUI({element: "#search"}))</script>"""


def pagefind(source, site, lang, box=PAGEFIND_BOX):
    start = f'<!doctype html><html lang="{lang}"><meta charset="utf-8">'
    write(site / "index.html", f"{start}<body>{box}</body></html>")
    for number, (title, text) in enumerate(PAGES[lang]):
        body = f"<body><main data-pagefind-body><h1>{title}</h1><p>{text}</p></main></body>"
        write(site / f"p{number}/index.html", f"{start}{body}</html>")
    source.mkdir(parents=True, exist_ok=True)
    run_node(source, "pagefind", "--silent", "--site", site)
