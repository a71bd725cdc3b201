"""Types into a site as a person would, with none of the product's code: a page load for each word, and a long look."""

import re
import threading
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

# The page to open, what to click first, the box, and the list of hits.
STEPS = {
    "mkdocs": ("/", "[data-bs-target='#mkdocs_search_modal']", "#mkdocs-search-query", "#mkdocs-search-results"),
    "material": ("/", None, ".md-search__input", ".md-search-result__list"),
    "sphinx": ("/", None, ".searchformwrapper input[type=text]", "#search-results"),
    "vitepress": ("/repo/", ".DocSearch-Button", ".search-input", "ul.results"),
    "docusaurus": ("/repo/", None, ".navbar__search-input", ".container.margin-vert--lg"),
    "pagefind": ("/", None, "#search input", "#search"),
}
LOOK_SECONDS = 0.7


class Files(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        return super().translate_path(path.removeprefix("/repo"))

    def log_message(self, *_):
        pass


@contextmanager
def served(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def look(page):
    """Waits until the page has stopped changing. The dots of Sphinx's heading never do."""
    before = None
    while before != (before := page.inner_text("body").replace(".", "")):
        time.sleep(LOOK_SECONDS)


def typed_by_hand(browser, folder, generator, words):
    with served(folder) as address, browser.new_context() as context:
        context.route(re.compile(f"^(?!{address})"), lambda route: route.abort())
        page = context.new_page()
        return {word: pages_found(page, address, generator, word) for word in words}


def pages_found(page, address, generator, word):
    """Gives the numbers of the pages that the word finds."""
    start, opener, box, hits = STEPS[generator]
    page.goto(address + start, wait_until="networkidle")
    if opener:
        page.click(opener)
    page.fill(box, "")  # VitePress remembers the last search.
    page.click(box)
    page.keyboard.type(word)
    page.keyboard.press("End")  # Playwright presses no key for a letter that a US keyboard lacks.
    if generator == "sphinx":
        with page.expect_navigation():
            page.keyboard.press("Enter")
    look(page)
    if generator == "docusaurus":
        page.wait_for_selector("[class*=dropdownMenu] [class*=suggestion], [class*=dropdownMenu] [class*=noResults]")
        if page.is_visible("[class*=hitFooter] a"):
            page.click("[class*=hitFooter] a")
            page.wait_for_selector("article[class*=searchResultItem]")
    while page.is_visible(".pagefind-ui__button"):
        page.click(".pagefind-ui__button")
        look(page)
    if generator == "material" and page.locator(".md-search-result__item").count() >= 10:
        for _ in range(3):
            page.hover(".md-search__scrollwrap")
            page.mouse.wheel(0, 10_000)
            look(page)
    links = page.locator(f"{hits} a").evaluate_all("links => links.map(link => link.pathname)")
    return {int(number) for number in re.findall(r"/p(\d+)", " ".join(links))}
