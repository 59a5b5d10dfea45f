"""Headless Chromium for tests."""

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


@pytest.fixture(scope="session")
def chromium():
    program = os.environ.get("TLGRAPH_CHROMIUM") or shutil.which("chromium")
    if not program:
        pytest.fail("Chromium was not found. Install it, or set TLGRAPH_CHROMIUM to its path.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=FLAGS)
        yield browser
        browser.close()
