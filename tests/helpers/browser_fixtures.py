"""Headless Chromium for tests. Import `chromium` into a test module to use it."""

import os
import shutil

import pytest
from playwright.sync_api import sync_playwright

# Without these, Chromium contacts its maker's servers at every start.
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]
# Each importing module gets its own copy of a fixture, but a thread can run Playwright only once.
_running = []


@pytest.fixture(scope="session")
def chromium():
    if _running:
        yield _running[0]
        return
    program = os.environ.get("TLGRAPH_CHROMIUM") or shutil.which("chromium")
    if not program:
        pytest.fail("Chromium was not found. Install it, or set TLGRAPH_CHROMIUM to its path.")
    with sync_playwright() as playwright:
        _running.append(playwright.chromium.launch(executable_path=program, args=FLAGS))
        yield _running[0]
        _running.pop().close()
