"""The system's Chromium, driven by Playwright."""

import os
import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.availability import unavailable


def chromium_program():
    program = shutil.which(os.environ.get("CONFORMANCE_CHROMIUM") or "chromium")
    if not program:
        unavailable("no Chromium: run scripts/install-browser as root, or set CONFORMANCE_CHROMIUM to its path")
    return program


@contextmanager
def chromium():
    program = chromium_program()
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=program) as browser:
        yield browser
