"""Typing into hand-made searches, in the real browser."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from conformance import ConformanceError, Listing, Query, Refusal
from conformance.engines.site import box
from conformance.engines.site.browser import Browser
from conformance.plugin.deployed import OutOfSearchesError
from tests.browser import chromium_program
from tests.engines.site.opened import opened
from tests.engines.site.small_sites import FIND, SELECTORS, page, paths_with, serving, site_with, slowly, written
from tests.project import ROOT

pytestmark = pytest.mark.browser
AT_ONCE = "q.oninput = () => show(find(q.value))"
FORM = '<form action="results"><input id="q" name="q"></form>'


@pytest.fixture(autouse=True)
def no_second_look(monkeypatch):
    """The first reading must be right."""
    chromium_program()
    monkeypatch.setattr(box, "_WATCHED_MISSES", 0)


@pytest.fixture(scope="module")
def live():
    """`live(files)` gives the search of a served site. One browser serves all, since it takes a second to start."""
    browser, launched = Browser(), []

    @contextmanager
    def search_of(files, **keys):
        server.files, server.asked = files, []
        with pytest.MonkeyPatch.context() as patch:
            if launched:
                patch.setattr(browser, "launch", nothing)
            patch.setattr(browser, "close", lambda: browser.run(close_tabs()))
            patch.setattr("conformance.engines.site.browser.Browser", lambda: browser)
            launched.append(True)
            with opened(server.url, **{"rate": 1000} | SELECTORS | keys) as search:
                search.server = server
                yield search

    async def nothing(_source):
        pass

    async def close_tabs():
        for tab in browser.context.pages:
            await tab.close()

    with serving({}) as server:
        yield search_of
    browser.close()


def ask(search, text):
    answer = search.search(Query(text, "de"))
    return answer.ids if isinstance(answer, Listing) else answer


def results_page(text):
    return page(f'{FORM}<p id="hits">' + "".join(f'<a href="/{path}">hit</a>' for path in paths_with(text)))


SLOW_API = {"api": slowly(lambda text: json.dumps(paths_with(text)), 0.05)}
SEARCHES = {
    "debounced for three seconds, by the clock": site_with("""let last;
        const check = () => Date.now() - last < 3000 ? setTimeout(check, 500) : show(find(q.value));
        q.onkeyup = () => { last = +new Date(); setTimeout(check, 500) }"""),
    "polling beside an endless animation": site_with("""setInterval(() => show(find(q.value)), 300);
        (function spin() { document.title = Math.random(); setTimeout(spin, 100) })()"""),
    "a slow request with a timeout": SLOW_API
    | site_with("""q.oninput = async () => { const stop = new AbortController(); setTimeout(() => stop.abort(), 4000);
        show(await (await fetch(`api?q=${q.value}`, stop)).json()) }"""),
    "a busy worker that loads its index late": {
        "index.js": slowly(FIND),
        "worker.js": """importScripts("index.js"); onmessage = ({data}) => setTimeout(() => {
            for (const end = Date.now() + 50; Date.now() < end;); postMessage(find(data)) }, 900)""",
    }
    | site_with("""const worker = new Worker("worker.js");
        worker.onmessage = ({data}) => show(data); q.oninput = () => worker.postMessage(q.value)"""),
    "a module that is imported on the first key": {"late.js": slowly(f"{FIND} export default find")}
    | site_with("q.oninput = async () => show((await import('./late.js')).default(q.value))"),
    "a list that stays when nothing is found": site_with("q.oninput = () => find(q.value)[0] && show(find(q.value))"),
    "a form that loads a slow page": {"results": slowly(results_page, 0.05)} | site_with(box=FORM),
    "a page that is denied something else": {"me": 401}
    | site_with("fetch('me'); q.oninput = () => { fetch('me'); show(find(q.value)) }"),
    "a form that a script answers": site_with(
        "q.form.onsubmit = (event) => { event.preventDefault(); setTimeout(() => show(find(q.value)), 400) }", FORM
    ),
}


@pytest.mark.parametrize("kind", SEARCHES)
def test_each_search_gets_its_own_hits(kind, live):
    with live(SEARCHES[kind]) as search:
        answers = [ask(search, text) for text in ("Birnen", "Kirschen", "Äpfel", "Äpfel")]
    assert answers == [["/a.html", "/b.html"], [], ["/a.html"], ["/a.html"]]


def test_a_page_s_own_polling_is_not_sped_up_with_each_search(live):
    script = f"{AT_ONCE}; (function poll() {{ fetch('news').then(() => setTimeout(poll, 4000)) }})()"
    with live(site_with(script) | {"news": ""}) as search:
        assert [ask(search, "Quitten") for _ in range(10)] == [["/b.html"]] * 10
        assert len([path for _, path in search.server.asked if path == "/news"]) < 10


def test_a_box_may_be_named_by_the_button_that_opens_it(live):
    dialog = '<button id="open" onclick="q.hidden = false; q.focus()">Search</button><input id="q" hidden>'
    with live(site_with(AT_ONCE, dialog), box="#open", max_searches=1) as search:
        assert search.search(Query("Quitten", "de")) == Listing(["/b.html"], None)
        with pytest.raises(OutOfSearchesError):
            ask(search, "Äpfel")


def test_a_script_that_throws_rejects_that_text_alone(live):
    script = "q.oninput = () => { if (q.value == 'x') { q.oninput = null; missing() } show(find(q.value)) }; other()"
    with live(site_with(script)) as search:
        assert ask(search, "Kirschen") == []
        assert ask(search, "x") == Refusal("rejected", "ReferenceError: missing is not defined")
        assert ask(search, "Quitten") == ["/b.html"]


def test_a_worker_that_crashed_at_the_start_rejects_each_text(live):
    script = "const worker = new Worker('w.js'); q.oninput = () => worker.postMessage(q.value)"
    with live(site_with(script) | {"w.js": "segmenter.load()"}) as search:
        assert {ask(search, text).reason for text in ("Äpfel", "Birnen")} == {
            "ReferenceError: segmenter is not defined"
        }


@pytest.mark.parametrize(
    ("files", "keys", "message"),
    [
        (site_with(box=FORM) | {"results": 503}, {}, "HTTP 503 for /results"),
        (site_with(box=FORM) | {"results": page("<input type=password>")}, {}, "a login form"),
        (site_with(), {"box": "#other"}, "found no search box `#other` in view on the page /"),
        (site_with(), {"results": "a["}, r"`results`: a\[ is not a CSS selector"),
        (site_with(), {"results": "nav a"}, "there before anything is typed"),
    ],
)
def test_what_says_nothing_of_the_text_is_an_error(files, keys, message, live):
    with live(files, **keys) as search, pytest.raises(ConformanceError, match=message):
        ask(search, "Äpfel")


def test_hits_that_come_by_a_way_that_is_not_watched_are_an_error(live, monkeypatch):
    monkeypatch.setattr(box, "_WATCHED_MISSES", 1)
    script = "q.oninput = () => AbortSignal.timeout(600).onabort = () => show(find(q.value))"
    with live(site_with(script)) as search, pytest.raises(ConformanceError, match="after it had seemed to be done"):
        ask(search, "Äpfel")


def test_a_form_that_posts_is_not_sent_unless_it_is_marked_as_a_search(live):
    form = '<form method="post" onsubmit="fetch(`comment`); return false"><input id="q"></form>'
    with live(site_with(box=form)) as search:
        assert ask(search, "Äpfel") == []
        assert "/comment" not in [path for _, path in search.server.asked]


@pytest.mark.parametrize("way", ["script", "redirect", "request", "form", "harmless"])
def test_no_other_origin_is_asked_and_a_search_that_needs_one_is_not_called_dead(way, live):
    with serving({"find.js": ""}) as other:
        files = {
            "script": site_with(head=f'<script src="{other.url}find.js"></script>'),
            "redirect": site_with(head='<script src="find.js"></script>') | {"find.js": (f"{other.url}find.js",)},
            "request": site_with(f"q.oninput = () => fetch('{other.url}')"),
            "form": site_with(box=FORM.replace("results", other.url)),
            "harmless": site_with(AT_ONCE, head=f'<script src="{other.url}counter.js"></script>'),
        }[way]
        with live(files) as search:
            if way == "harmless":
                assert ask(search, "Kirschen") == []
            else:
                with pytest.raises(ConformanceError, match="another origin"):
                    ask(search, "Äpfel")
        assert other.asked == []


@pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="it lists processes as Linux does")
def test_ctrl_c_during_a_search_that_never_ends_leaves_no_browser(tmp_path):
    written(tmp_path, site_with("q.oninput = () => { while (q.value == 'x'); show(find(q.value)) }"))
    program = f"""
import signal
from conformance import Query
from tests.engines.site.opened import opened
signal.signal(signal.SIGINT, signal.default_int_handler)  # A job in the background inherits that it is ignored.
with opened({str(tmp_path)!r}, **{SELECTORS}) as search:
    print(search.search(Query("Quitten", "de")).ids, flush=True)
    search.search(Query("x", "de"))"""

    def family(pid):
        lists = Path(f"/proc/{pid}/task").glob("*/children")
        return [pid, *(member for path in lists for child in path.read_text().split() for member in family(child))]

    def runs(pid):
        try:
            return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
        except OSError:
            return False

    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", program], cwd=ROOT, start_new_session=True, **pipes) as process:
        assert process.stdout.readline() == "['/b.html']\n"
        time.sleep(0.2)
        started = family(process.pid)
        os.killpg(process.pid, signal.SIGINT)
        assert process.communicate(timeout=10)[1].endswith("KeyboardInterrupt\n")
    deadline = time.monotonic() + 5
    while any(map(runs, started)) and time.monotonic() < deadline:
        time.sleep(0.05)
    assert len(started) > 3
    assert not any(map(runs, started))


def test_a_browser_that_is_not_there_is_one_error(tmp_path, monkeypatch):
    monkeypatch.setenv("CONFORMANCE_CHROMIUM", str(tmp_path / "none"))
    with pytest.raises(ConformanceError, match="is not a program"), opened(written(tmp_path, site_with()), **SELECTORS):
        pass


def test_a_list_without_end_is_cut_short_and_leaves_nothing_to_the_next_search(live):
    one_more = """hits.insertAdjacentHTML("beforeend", '<a href="a.html">hit</a>')"""
    script = f"q.oninput = () => q.value === 'e' ? setInterval(() => {one_more}, 50) : show(find(q.value))"
    with live(site_with(script)) as search:
        assert search.search(Query("e", "de")).has_more
        assert ask(search, "Quitten") == ["/b.html"]


def test_a_gate_can_ignore_ways_of_typing_and_a_wrong_selector_is_no_dead_search(project):
    written(project.folder / "site", site_with("q.oninput = () => show(find(q.value))"))
    gate = ["measure", "--site", "site", "--box", "#q", "--max-loss", "5%"]
    ignored = ["lower-case", "upper-case", "unaccented", "digraphs", "nfd", "dictionary-form", "compound-part"]
    assert project.run(*gate, "--results", "#hits a", *(f"--ignore={name}" for name in ignored)).exit_code == 0
    run = project.run(*gate, "--results", "#nope a")
    assert (run.exit_code, "check --results" in run.output) == (2, True)
