import json
import shutil
import subprocess

import pytest

from conformance import Target
from conformance.contract import BackendContract, case, ranking, run, statuses
from conformance.model.errors import ConformanceError
from conformance.run.session import Session
from tests.engines.ranked_search import require_ranked_search
from tests.project import ROOT

pytestmark = pytest.mark.usefixtures("packages")
ENGINES = ["lunr", "minisearch"]
KEDI = [{"document": "kedi", "match": ["kedi"]}]
FOLDING = (
    '{ processTerm: (term) => { console.log("saw", term); return term.normalize("NFD").replace(/\\p{M}/gu, ""); } }'
)
WITH_FIELDS = {
    "lunr": 'export default function () { this.field("title", { boost: BOOST }); this.field("body"); }',
    "minisearch": 'export default { fields: ["title", "body"], searchOptions: { boost: { title: BOOST } } };',
}


class JavaScriptContract(BackendContract):
    has_inputs = True
    modes = ("prefix",)
    sample_size = 80

    @pytest.fixture
    def keys(self):
        return {"backend": self.engine}

    @pytest.fixture
    def lopsided_keys(self, keys, project):
        return keys | {"module": str(project.write("lopsided.mjs", self.lopsided))}

    @pytest.fixture
    def keys_with_inputs(self, keys, project):
        return keys | {"module": str(project.write("fields.mjs", WITH_FIELDS[self.engine].replace("BOOST", "2")))}

    @pytest.fixture
    def plain_search(self, plain_program):
        return plain_program("node", ROOT / "benchmarks/plain/search.cjs", self.engine)


class TestMiniSearch(JavaScriptContract):
    engine = "minisearch"
    lopsided = 'export default { searchOptions: { processTerm: (term) => term.toLocaleLowerCase("tr") } };'


class TestLunr(JavaScriptContract):
    engine = "lunr"
    lopsided = """
        export default function (builder, { lunr }) {
          this.pipeline.reset();
          this.tokenizer = (text) => lunr.tokenizer(text.toLocaleLowerCase("tr"));
        }"""

    def test_query_syntax_is_text(self, keys, project):
        """Without the stop word filter, by which `AND` and `OR` really are missed."""
        project.write(
            "lunr.cjs", "module.exports = function () { this.pipeline.remove(require('lunr').stopWordFilter) }"
        )
        super().test_query_syntax_is_text(keys | {"module": "lunr.cjs"}, project.folder)


def test_default_lunr_stores_cafe_as_caf(project):
    parity, itself = run({"backend": "lunr", "profile": "stock"}, [case("café")])
    assert (parity.check, parity.status, itself.check, itself.status) == ("parity", "fail", "self", "fail")
    assert (parity.index_terms, parity.query_terms) == ({"text": ["caf"]}, {"text": ["café"]})


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize("profile", ["stock", "recommended"])
def test_ranked_search(engine, profile, packages):
    require_ranked_search({"backend": engine, "profile": profile}, packages, any_word_hits=profile == "stock")


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("options.cjs", f"module.exports = {FOLDING};"),
        ("options.cjs", f"exports.__esModule = true; exports.default = {FOLDING};"),
        ("options.cjs", f"module.exports = {{ options: {FOLDING} }};"),
        ("options.mjs", f"console.log('{{}}'); setInterval(() => {{}}, 1e6); export default {FOLDING};"),
        ("my app/öptions #1.mjs", f"import 'minisearch'; export const options = async () => ({FOLDING});"),
    ],
)
def test_each_way_to_export_options_from_a_module_that_prints(project, name, source):
    project.write(name, source)
    assert statuses(run({"backend": "minisearch", "module": name}, [case("café", match=["cafe"])]), "recall") == [
        "pass"
    ]


def test_the_library_is_the_one_beside_the_module_and_otherwise_beside_the_configuration(project):
    copy = shutil.copytree(project.folder / "node_modules/minisearch", project.folder / "web/node_modules/minisearch")
    manifest = json.loads((copy / "package.json").read_bytes())
    (copy / "package.json").write_text(json.dumps(manifest | {"version": "7.0.0-own"}))
    project.write("web/src/options.mjs", "export default { fields: ['a'] }")
    for keys, version in [({"module": "web/src/options.mjs"}, "7.0.0-own"), ({"profile": "recommended"}, "7.2.0")]:
        project.configure(KEDI, backend="minisearch", **keys)
        assert project.check().result["targets"][0]["engine_version"] == version


@pytest.mark.parametrize(
    ("engine", "source", "prefix", "fuzzy"),
    [
        ("minisearch", "export default { fields: ['a'] }", "off", "off"),
        ("minisearch", "export default { searchOptions: { fuzzy: (t) => t.length > 8 && 0.2 } }", "off", "on"),
        ("minisearch", "export default ({ lang }) => ({ searchOptions: { prefix: lang == 'tr' } })", "on in tr", "off"),
        ("lunr", "export default () => {}", "off", "off"),
        ("lunr", "export const search = (index, text) => index.search(`${text} ${text}* ${text}~1`)", "on", "on"),
    ],
)
def test_prefix_and_fuzzy_matching_are_reported(project, engine, source, prefix, fuzzy):
    project.write("app.mjs", source)
    project.configure(KEDI, backend=engine, module="app.mjs", languages=["tr", "all"])
    assert project.check().result["targets"][0]["details"] == {"prefix matching": prefix, "fuzzy matching": fuzzy}


def test_a_fuzzy_hit_counts_and_its_terms_are_not_expanded(project):
    project.write("app.mjs", "export default { searchOptions: { fuzzy: 1 } }")
    *_, precision = run({"backend": "minisearch", "module": "app.mjs"}, [case("kettle", no_match=["kittle"])])
    assert (precision.status, precision.query_terms) == ("fail", {"text": ["kittle"]})


def test_lunrs_own_documents_are_left_out_and_its_ref_may_be_a_field(project):
    source = "this.ref('name'); this.field('name'); this.field('body'); this.add({ name: '0', body: 'spoon' })"
    project.write("app.mjs", f"export default function () {{ {source} }}")
    keys, cases = {"backend": "lunr", "module": "app.mjs"}, [case("fork", match=["fork"], no_match=["spoon"])]
    for more, fields in [({}, {"name", "body"}), ({"field": "body"}, {"body"})]:
        checks = run(keys | more, cases)
        assert {check.status for check in checks} == {"pass"}
        assert {check.field for check in checks if check.check == "parity"} == fields


@pytest.mark.parametrize(
    "source",
    [
        "export default { fields: ['a.b'], extractField: (doc, name) => name.split('.').reduce((r, k) => r[k], doc) }",
        "export default { fields: ['id', 'other'], searchOptions: { fields: ['id'] } }",
        """export default { fields: ['a', 'b'], storeFields: ['live'], searchOptions: { filter: (hit) => hit.live } };
           export const document = (text) => ({ a: text, live: true });""",
    ],
)
def test_minisearch_fields_as_applications_declare_them(project, source):
    project.write("app.mjs", source)
    checks = run({"backend": "minisearch", "module": "app.mjs"}, [case("fork")])
    assert [(check.check, check.status) for check in checks] == [("parity", "pass"), ("self", "pass")]


@pytest.mark.parametrize(
    ("engine", "source"),
    [
        ("minisearch", "export default ({ lang }) => ({ processTerm: (term) => term.slice(0, lang == 'de' ? 4 : 9) })"),
        (
            "lunr",
            """export default (builder, { lang }) => [builder.pipeline, builder.searchPipeline].forEach((pipeline) =>
                 pipeline.add((token) => token.update((term) => term.slice(0, lang == 'de' ? 4 : 9))))""",
        ),
    ],
)
def test_the_document_takes_its_language_and_the_query_its_locale(project, engine, source):
    project.write("app.mjs", source)
    parity, _ = run({"backend": engine, "module": "app.mjs"}, [case("kiosk", lang="de", locale="en")])
    assert (parity.index_terms, parity.query_terms) == ({"text": ["kios"]}, {"text": ["kiosk"]})


def test_an_exception_costs_only_its_own_text(project):
    project.write("app.mjs", "export default {\n processTerm: (term) => term == 'boom' ? null.x : term }")
    checks = run({"backend": "minisearch", "module": "app.mjs"}, [case("a boom"), case("fine", "other")])
    assert statuses(checks, "self") == ["error", "pass"]
    assert "TypeError" in checks[0].detail
    assert "at app.mjs:2" in checks[0].detail


def test_text_that_the_applications_lunr_query_cannot_parse_is_rejected(project):
    project.write("app.cjs", "module.exports = { search: (index, text) => index.search(text) }")
    checks = run({"backend": "lunr", "module": "app.cjs"}, [case("a:b"), case("fork", "plain")])
    assert [check.cause for check in checks if check.check == "self"] == ["query-rejected", None]


@pytest.mark.parametrize(
    ("engine", "source", "said"),
    [
        ("lunr", "export default { fields: [] }", "must export the function that"),
        ("lunr", "export default async function () {}", "does not wait for an async function"),
        ("lunr", "export const config = () => {}", "exports no options"),
        ("lunr", "export const search = () => ['a']", "must return the library's own results"),
        ("lunr", "import '@acme/stemmer/de.js'", "npm install @acme/stemmer$"),
        ("lunr", "import './missing.js'", "cannot load app.mjs: .*missing.js"),
        ("minisearch", "export default {,}", "cannot load app.mjs: SyntaxError"),
        ("minisearch", "export default { settings: { fields: ['a'] } }", "has none of MiniSearch's options"),
        ("minisearch", "import M from 'minisearch'; export default new M({ fields: [] })", "must export the options"),
        ("minisearch", "export default { extractField: (record) => record.a.b }", "export `document`"),
        ("minisearch", "console.error('no licence'); process.exit(4)", "exited with code 4"),
    ],
)
def test_a_wrong_module_is_one_clear_error(project, engine, source, said):
    project.write("app.mjs", source)
    with pytest.raises(ConformanceError, match=said):
        run({"backend": engine, "module": "app.mjs"}, [case("a")])


def test_what_is_missing_comes_with_its_install_command(project, monkeypatch):
    (project.folder / "node_modules").unlink()
    monkeypatch.delenv("NODE_PATH", raising=False)
    for engine in ENGINES:
        with pytest.raises(ConformanceError, match=f"npm install {engine}$"):
            run({"backend": engine, "profile": "recommended"}, [case("a")])
    monkeypatch.setenv("PATH", str(project.folder))
    with pytest.raises(ConformanceError, match=r"cannot run Node\.js.*apt install nodejs"):
        run({"backend": "lunr"}, [case("a")])


def test_the_lunr_languages_profile_uses_each_plugin(project):
    cases = [case("Häuser", lang="de", match=["Haus"]), case("книги", lang="ru", match=["книга"])]
    assert statuses(run({"backend": "lunr", "profile": "lunr-languages"}, cases), "recall") == ["pass", "pass"]


def test_a_lunr_plugin_analyses_alike_whichever_others_are_loaded(project):
    cases = [case("والمكتبات", "arabic", lang="ar"), case("הספרים", "hebrew", lang="he")]

    def terms(chosen):
        return {c.lang: c.index_terms for c in run({"backend": "lunr", "profile": "lunr-languages"}, chosen)}

    alone = terms(cases[:1]) | terms(cases[1:])
    assert alone["ar"] != {"text": ["والمكتبات"]}
    assert terms(cases) == alone


@pytest.mark.parametrize("engine", ENGINES)
def test_recommended_splits_compounds_by_the_users_list_and_takes_any_text(project, engine):
    project.write("parts.txt", "Zürbel\nwatz\ntomate\nwein\n")
    cases = [
        case("Tomatenzürbelswatze", lang="de", match=["Tomate", "Zürbel Watz"]),
        case("Schwein", "whole", lang="de", no_match=["Wein"]),
        *(case(text, f"odd{n}") for n, text in enumerate(["北" * 300, "a\u0301" * 300, "__proto__ constructor", "𝟗٣"])),
    ]
    checks = run({"backend": engine, "profile": "recommended", "words": {"de": "parts.txt"}}, cases)
    assert {check.status for check in checks} == {"pass"}


ANY_WORD_AND_EVERY_WORD = {
    "minisearch": ("export default { fields: ['text'] }", "export default { searchOptions: { combineWith: 'AND' } }"),
    "lunr": (
        "export default () => {}",
        "export const search = (index, text) => index.query((query) =>"
        " query.term(text.toLowerCase().split(' '), { presence: query.constructor.presence.REQUIRED }))",
    ),
}


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize("hook", ["", "export const document = (text) => ({ title: text, body: text });"])
@pytest.mark.parametrize(("boost", "order"), [("9", [0, 1]), ("0.1", [1, 0])])
def test_whole_documents_are_ranked_by_the_applications_boosts(project, engine, hook, boost, order):
    module = project.write("app.mjs", WITH_FIELDS[engine].replace("BOOST", boost) + "\n" + hook)
    documents = [{"title": "kettle", "body": "pot"}, {"title": "pot", "body": "kettle"}]
    assert ranking({"backend": engine, "module": str(module)}, documents, "kettle") == order


@pytest.mark.parametrize(
    ("options", "inputs"),
    [
        ("processTerm: (term) => term", {"title": True, "body": True}),
        ('processTerm: (term, field = "") => term', {"title": False, "body": False}),
        ("processTerm(term) { return arguments[0]; }", {"title": False, "body": False}),
        ('searchOptions: { fields: ["body"] }', {"body": True}),
    ],
)
def test_fields_are_alike_only_where_no_function_can_tell_them_apart(project, options, inputs):
    module = project.write("app.mjs", f'export default {{ fields: ["title", "body"], {options} }};')
    target = Target.of("t", {"backend": "minisearch", "module": str(module), "languages": ["en"]})
    with Session(target).running() as session:
        assert {field.name: field.likeness is not None for field in session.backend.inputs("en")} == inputs


@pytest.mark.parametrize("engine", ENGINES)
def test_any_word_is_enough_unless_the_application_says_otherwise(project, engine):
    any_word, every_word = ANY_WORD_AND_EVERY_WORD[engine]
    project.configure([{"document": "red shoes", "match": ["red boots"]}], "en", backend=engine, module="app.mjs")
    project.write("app.mjs", any_word)
    assert project.check().exit_code == 0
    project.write("app.mjs", every_word)
    assert project.check().statuses(check="recall") == ["fail"]


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize(("before", "after"), [("OR", "AND"), ("AND", "OR")])
@pytest.mark.parametrize("edition", ["builtin@2", "builtin@3"])
def test_a_change_of_operator_turns_a_baselined_gate_red(project, engine, before, after, edition):
    options = dict(zip(("OR", "AND"), ANY_WORD_AND_EVERY_WORD[engine], strict=True))
    target = {"backend": engine, "module": "app.mjs", "languages": ["de"]}
    project.write("conformance.yaml", {"cases": [edition], "targets": {"t": target}})
    project.write("app.mjs", options[before])
    assert project.check("--update-baseline").exit_code == 0
    project.write("app.mjs", options[after])
    changed = project.check()
    assert changed.exit_code == 1
    former = [check["status"] for check in changed.checks(trap="definition") if "/former-" in check["case"]]
    if edition == "builtin@2":
        assert former == ["fail"]
    else:
        assert (former, "fail" in changed.statuses(check="ability")) == ([], True)
    assert project.check("--update-baseline").exit_code == 0
    assert project.check().exit_code == 0


@pytest.mark.parametrize("engine", ENGINES)
def test_recommended_names_the_stemmers_version_that_it_needs(project, engine):
    """Version 1 is what `npm install multilingual-stemmer` gives on Node.js 20. It exports a class."""
    project.write("out/node_modules/multilingual-stemmer/index.js", "exports.Stemmer = class {}")
    assert project.run("profile", engine, "recommended", "--lang", "tr", "--out", "out/search").exit_code == 0
    ran = project.check("--config", "out/search/conformance.yaml")
    assert ran.exit_code == 2
    assert "npm install multilingual-stemmer@2" in ran.output


def test_recommended_reads_a_language_however_it_is_spelt(project):
    assert project.run("profile", "minisearch", "recommended", "--lang", "tr", "--out", "out").exit_code == 0
    spellings = ["tr", "tr-TR", "tr_TR", "TR", "tr_TR.UTF-8", "tur", "Turkish_Türkiye.1254"]
    script = f"""import {{ tokenize, stemmedTerms }} from "./out/multilingual.mjs";
        for (const lang of {json.dumps(spellings)}) console.log(...stemmedTerms(tokenize("KIRLARDA", lang)[0], lang),
            ...tokenize("I", lang))"""
    printed = subprocess.check_output(["node", "--input-type=module", "-e", script], encoding="utf-8")
    assert printed.splitlines() == ["kir ı"] * len(spellings)
