"""Schemas, and a user's live collection, made without the backend's code."""

import io
import shutil
import zipfile
from contextlib import contextmanager

from scripts.engines import SERVERS

LOWER = '<filter class="solr.LowerCaseFilterFactory"/>'
TURKISH = '<filter class="solr.TurkishLowerCaseFilterFactory"/>'
CONFIG = """<config><luceneMatchVersion>9.12</luceneMatchVersion>
<schemaFactory class="ClassicIndexSchemaFactory"/><updateHandler><updateLog/></updateHandler>
<requestHandler name="/select" class="solr.SearchHandler"/></config>"""


def text_field(name="title", index=LOWER, query=None, tokenizer="standard", more=""):
    sides = {"index": index, "query": index if query is None else query}
    analyzers = "".join(f'<analyzer type="{s}"><tokenizer name="{tokenizer}"/>{f}</analyzer>' for s, f in sides.items())
    kind = f'<fieldType name="{name}_type" class="solr.TextField">{analyzers}</fieldType>'
    return f'<field name="{name}" type="{name}_type" {more}/>\n{kind}'


def schema(*parts):
    own = """<schema name="shop" version="1.7"><uniqueKey>id</uniqueKey>
<field name="id" type="string"/><fieldType name="string" class="solr.StrField"/>
<field name="_version_" type="long"/><fieldType name="long" class="solr.LongPointField"/>"""
    return "\n".join([own, *parts, "</schema>"])


def store(admin, server, name, files):
    if server == "solr":
        archive = io.BytesIO()
        with zipfile.ZipFile(archive, "w") as zipped:
            for file, text in files.items():
                zipped.writestr(file, text)
        headers = {"Content-Type": "application/octet-stream"}
        path = f"/admin/configs?action=UPLOAD&name={name}"
        admin.post(path, content=archive.getvalue(), headers=headers).raise_for_status()
    for file, text in files.items() if server != "solr" else ():
        path = SERVERS[server].configsets / name / "conf" / file
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")


def load(admin, server, name):
    cloud = f"/admin/collections?action=CREATE&name={name}&numShards=1&collection.configName={name}"
    admin.get(
        cloud if server == "solr" else f"/admin/cores?action=CREATE&name={name}&configSet={name}"
    ).raise_for_status()


def remove(admin, server, name):
    if server == "solr":
        admin.get(f"/admin/collections?action=DELETE&name={name}")
        admin.get(f"/admin/configs?action=DELETE&name={name}")
    else:
        admin.get(f"/admin/cores?action=UNLOAD&core={name}&deleteInstanceDir=true")
        shutil.rmtree(SERVERS[server].configsets / name)


@contextmanager
def live(admin, server, name, files):
    store(admin, server, name, {"solrconfig.xml": CONFIG, **files})
    try:
        load(admin, server, name)
        yield name
    finally:
        remove(admin, server, name)


def names_on(admin, server, prefix):
    """Of config sets, collections and cores."""
    if server == "solr":
        names = admin.get("/admin/configs?action=LIST").json()["configSets"]
        names += admin.get("/admin/collections?action=LIST").json()["collections"]
    else:
        names = [path.name for path in SERVERS[server].configsets.iterdir()]
        status = admin.get("/admin/cores?action=STATUS&indexInfo=false").json()
        names += [*status["status"], *status["initFailures"]]
    return sorted({name for name in names if name.startswith(prefix)})
