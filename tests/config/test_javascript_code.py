"""Keys that name a function in JavaScript or TypeScript, on a real Node.js."""

import gc
import os
import signal
import subprocess
import sys
import time

import pytest

from conformance import Code, CodeRaisedError, Location
from conformance.config.configuration import Config
from conformance.config.node.module import NodeModule
from tests.fix.patching import apply_printed

pytestmark = pytest.mark.usefixtures("node")
CASES = [{"document": "kedi", "match": ["kedi"]}, {"document": "boom", "match": ["boom"]}]
SEARCH = "(query) => documents.flatMap((text, at) => (text.split(' ').includes(query) ? [at] : []))"
BUILD = f"export const build = (documents) => {SEARCH};"


@pytest.fixture
def node(library):
    return library("node-examples") / "node_modules"


def code(project, name):
    return Code.from_yaml(name, Location(project.folder / "conformance.yaml"))


def search_that(project, on_boom, file="search.mjs", head=""):
    """A retriever that runs `on_boom`, in line 3, for one query."""
    project.write(
        file,
        f"""
        export const build = (documents) => async (query) => {{ {head}
          if (query === "boom") {{
            {on_boom}
          }}
          return ({SEARCH})(query);
        }};""",
    )
    project.configure(CASES, backend="retriever", build=f"{file}:build")


@pytest.mark.parametrize(
    ("file", "source", "export"),
    [
        ("a.mjs", "export const up = async (text) => text.toUpperCase();", "up"),
        ("a.mjs", "export default (text) => text.toUpperCase();", "default"),
        ("a.cjs", "module.exports = { end: '', up(text) { return text.toUpperCase() + this.end; } };", "up"),
        ("src/a.js", "exports.text = { up: (text) => text.toUpperCase() };", "text.up"),
    ],
)
def test_an_export_is_called(project, file, source, export):
    project.write(file, source)
    assert code(project, f"{file}:{export}").text("e\u0301\u2028\0𠮷") == "E\u0301\u2028\0𠮷"
    assert code(project, f"{file}:{export}") == code(project, f"./{file}:{export}")


@pytest.mark.parametrize(
    ("transpiler", "file", "kind"),
    [("tsx", "a.ts", "commonjs"), ("tsx", "a.mts", "module"), ("tsx", "a.mjs", "module"), ("jiti", "a.ts", "module")],
)
def test_typescript_runs_as_applications_write_it(project, node, transpiler, file, kind):
    project.write("app/package.json", f'{{"type": "{kind}"}}')
    project.write("app/tsconfig.json", '{"compilerOptions": {"paths": {"@/*": ["./src/*"]}}} // A comment.')
    project.write("app/src/marks/index.ts", "export enum Mark { End = '!' }")
    project.write("app/src/twice.ts", "export const twice = (text: string): string => text + text;")
    project.write(
        "app/src/up.ts",
        """
        import { Mark } from "@/marks";
        import { twice } from "./twice.js";
        interface Unused { text: string }
        export function up(text: string) {
          if (!text) throw new RangeError("empty");
          return twice(text) + Mark.End;
        }""",
    )
    project.write(f"app/{file}", "export { up } from './src/up';")
    (project.folder / "app/node_modules").mkdir()
    (project.folder / "app/node_modules" / transpiler).symlink_to(node / transpiler)
    up = code(project, f"app/{file}:up")
    assert up.text("a") == "aa!"
    with pytest.raises(CodeRaisedError, match=r"threw RangeError at app/src/up\.ts:5"):
        up.text("")


@pytest.mark.parametrize(
    ("file", "source", "said"),
    [
        ("other.mjs", "", "there is no file other.mjs"),
        ("s.mjs", "export const built = () => 1;", "does not export `build`; did you mean `built`?"),
        ("s.mjs", "export const build = 1;", "is not a function"),
        ("s.mjs", "import 'left-out/x.js';", "npm install left-out"),
        ("s.mjs", "let a;\nmissing();", "ReferenceError at s.mjs:2: missing is not defined"),
        ("s.mjs", "export const = ;", "cannot load s.mjs: SyntaxError"),
        ("s.ts", "enum A { B }; export const build = () => A.B;", "npm install --save-dev tsx"),
        ("s.mjs", "process.exit(0);", "exited with code 0 before it replied"),
        ("s.mjs", "export const build = () => {};", "returned undefined, null or NaN, and must return a function"),
        ("s.mjs", "export const build = () => () => [{ id: 0 }];", "returned a list that holds object"),
        ("s.mjs", "export const build = () => () => [[0, NaN]];", "NaN"),
        ("s.mjs", "export const build = () => ({ search: () => [], close() { throw 1; } });", "may be left behind"),
    ],
)
def test_a_wrong_module_is_one_error_at_its_key(project, file, source, said):
    if source:
        project.write(file, source)
    project.configure(CASES, backend="retriever", build=f"{file}:build")
    run = project.check()
    assert run.exit_code == 2
    assert said in " ".join(run.output.split())
    assert "conformance.yaml:6" in run.output


def test_a_python_module_called_js_is_still_python(project):
    project.write("textkit/js.py", "clean = str.upper")
    assert code(project, "textkit.js:clean").text("a") == "A"


def test_what_the_code_prints_is_no_reply(project):
    noise = "console.log('{}'); (await import('node:fs')).writeSync(1, 'x'.repeat(200_000)); setInterval(() => {}, 9);"
    search_that(project, noise)
    assert project.check().statuses(check="recall") == ["pass", "pass"]


def test_a_throw_fails_its_query_alone_and_its_message_stays_out_of_the_report(project):
    search_that(project, "throw new TypeError('hunter\\ud800two');")
    run = project.check()
    assert (run.exit_code, run.statuses(check="recall")) == (1, ["pass", "fail"])
    assert "threw TypeError at search.mjs:3" in str(run.result)
    assert "hunter" not in str(run.result)


def test_a_throw_that_spoils_the_index_costs_no_other_query(project):
    project.write(
        "search.mjs",
        f"""
        export function build(documents) {{
          let isSpoilt = false;
          return (query) => {{
            if ((isSpoilt ||= query === "boom")) throw new Error();
            return ({SEARCH})(query);
          }};
        }}""",
    )
    project.configure([*CASES, {"document": "son", "match": ["son"]}], backend="retriever", build="search.mjs:build")
    assert project.check().statuses(check="recall") == ["pass", "fail", "pass"]


@pytest.mark.parametrize(
    ("fault", "said"),
    [
        ("process.exit(0);", "exited with code 0"),
        ("process.kill(process.pid, 'SIGKILL');", "killed by signal 9"),
        ("await new Promise(() => setTimeout(() => { throw new Error('late'); }));", "exited with code 1"),
        ("await new Promise(() => {});", "gave no answer within 1.5 s"),
        ("for (;;);", "CONFORMANCE_JS_TIMEOUT"),
    ],
)
def test_a_crash_or_a_hang_proves_nothing(project, monkeypatch, fault, said):
    monkeypatch.setenv("CONFORMANCE_JS_TIMEOUT", "1.5" if "JS_TIMEOUT" in said or "within" in said else "60")
    monkeypatch.setattr("conformance.process.adapter_process._GRACE_SECONDS", 0.7)
    search_that(project, fault)
    run = project.check()
    assert run.exit_code == 2
    assert said in " ".join(run.output.split())


def test_half_a_character_is_an_error_of_that_text(project):
    project.write("cut.mjs", "export const cut = (text) => (text > 'z' ? text.slice(0, 1) : text);")
    project.configure([{"document": "𠮷", "match": ["𠮷"]}, CASES[0]], prepare_query="cut.mjs:cut")
    run = project.check()
    assert run.exit_code != 0
    assert run.statuses(check="recall") == ["error", "pass"]
    assert "lone surrogate" in run.output


def test_fields_analyzers_and_clean_up(project):
    project.write(
        "search.mjs",
        """
        import { appendFileSync } from "node:fs";
        export function* terms(text) { yield* text.split(" "); }
        export const lowered = (text) => new Set(text.toLowerCase().split(" "));
        export async function build(documents) {
          appendFileSync("log", "+");
          const holds = (document, query) => [...terms(`${document.title} ${document.body}`)].includes(query);
          return {
            async *search(query) {
              for (const [at, document] of documents.entries()) if (holds(document, query)) yield BigInt(at);
            },
            close: async () => appendFileSync("log", "-"),
          };
        }""",
    )
    keys = {"fields": ["title", "body"], "index_analyzer": "search.mjs:terms", "query_analyzer": "search.mjs:lowered"}
    cases = [{"document": {"title": "a", "body": "kedi"}, "match": ["kedi"]}, {"document": "Kedi", "match": ["Kedi"]}]
    project.configure(cases, backend="retriever", build="search.mjs:build", **keys)
    run = project.check()
    assert run.statuses(check="recall") == ["pass", "pass"]
    assert run.statuses(check="parity")[-1] == "fail"
    log = (project.folder / "log").read_text()
    assert log == "+-" * (len(log) // 2)


def test_an_interrupted_run_closes_its_index(project):
    search = "search: () => (writeFileSync('searching', ''), new Promise(() => {}))"
    project.write(
        "search.mjs",
        f"""
        import {{ writeFileSync }} from "node:fs";
        export const build = () => ({{ {search}, close: () => writeFileSync("closed", "") }});""",
    )
    project.configure(CASES, backend="retriever", build="search.mjs:build")
    with subprocess.Popen([sys.executable, "-m", "conformance", "check"], stderr=subprocess.DEVNULL) as run:
        while not (project.folder / "searching").exists() and run.poll() is None:
            time.sleep(0.02)
        run.send_signal(signal.SIGTERM)
    assert run.returncode == 128 + signal.SIGTERM
    assert (project.folder / "closed").exists()


def test_a_change_in_an_import_is_seen_and_an_unused_process_ends(project):
    project.write("a.mjs", "export { end } from './b.mjs'; export const pid = () => process.pid;")
    project.write("b.mjs", "export const end = (text) => text + 1;")
    before, pid = code(project, "a.mjs:end"), code(project, "a.mjs:pid").call()
    project.write("b.mjs", "export const end = (text) => text + 2;")
    assert (before.text("a"), code(project, "a.mjs:end").text("a")) == ("a1", "a2")
    del before
    gc.collect()
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)


def test_many_texts_share_a_round_trip(project, monkeypatch):
    project.write("a.mjs", f"{BUILD} export const [one, two, three] = [1, 2, 3].map(() => (text) => text);")
    cases = [{"document": f"kedi{n}", "match": [f"kedi{n}"]} for n in range(300)]
    keys = {"prepare_query": ["a.mjs:one", "a.mjs:two"], "prepare_document": "a.mjs:three"}
    project.configure(cases, backend="retriever", build="a.mjs:build", **keys)
    asked, ask = [], NodeModule.ask
    monkeypatch.setattr(NodeModule, "ask", lambda module, request: asked.append(request) or ask(module, request))
    assert project.check().exit_code == 0
    assert len(asked) < 100


def test_the_script_is_among_the_files_of_a_run(project):
    script = project.write("src/search.v2.mjs", BUILD)
    project.configure(CASES, backend="retriever", build="src/search.v2.mjs:build")
    assert list(Config(project.folder / "conformance.yaml").files_of("t")) == [script]


def commit(project):
    for command in ("init -q", "add .", "-c user.name=t -c user.email=t@example.org commit -qm first"):
        subprocess.run(["git", *command.split()], cwd=project.folder, check=True)


def test_diff_runs_the_old_revisions_imports(project, node):
    project.write(".gitignore", "node_modules")
    (project.folder / "node_modules").symlink_to(node)
    project.write("tsconfig.json", '{"compilerOptions": {"paths": {"@/*": ["./src/*"]}}}')
    project.write("search.ts", "export { clean } from '@/clean';")
    project.write("src/clean.ts", "export const clean = (text: string) => text;")
    project.configure(CASES, prepare_query="search.ts:clean")
    commit(project)
    project.write("src/clean.ts", "export const clean = (text: string) => text.replace('boom', 'bam');")
    (diff,) = project.run_with_result("diff", "git:HEAD").result["diff"]
    assert diff["cases"]["broken"] == ["mine/tr/c1"]


def test_diff_refuses_built_code_that_is_in_no_revision(project):
    project.write(".gitignore", "dist")
    project.write("search.mjs", "export { clean } from './dist/clean.mjs';")
    project.write("dist/clean.mjs", "export const clean = (text) => text;")
    project.configure(CASES, prepare_query="search.mjs:clean")
    commit(project)
    run = project.run("diff", "git:HEAD")
    assert run.exit_code == 2
    assert "dist/clean.mjs: in no revision" in " ".join(run.output.split())


def test_fix_proves_javascript_in_front_of_the_applications_own(project):
    project.write("search.mjs", f"{BUILD} export const lower = (text) => text.toLowerCase();")
    keys = {"prepare_query": "search.mjs:lower", "prepare_document": "search.mjs:lower"}
    project.configure(
        [{"document": "ISPARTA", "match": ["ısparta"]}], backend="retriever", build="search.mjs:build", **keys
    )
    assert project.check().exit_code == 1
    parts = apply_printed(project.run("fix", "--only", "locale-casing", "--out", "fixed").output, project.folder)
    assert [part.file for part in parts] == ["prepare_text.mjs", "conformance.yaml"]
    assert project.check().exit_code == 0
