"""The published page in Chromium."""

import pytest
from timeline_builders import long_flood

from tlgraph.output.formats import write


@pytest.fixture
def visit(chromium, tmp_path):
    """Open a timeline's page. Any console message, script error or request fails the test."""
    path, pages, faults, requests = tmp_path / "timeline.html", [], [], []

    def open_page(shown=None, at="", host=None, **options):
        """`at` is the end of the address. `host` is the HTML of a page to open in its place."""
        write(shown or long_flood(tmp_path), path)
        page = chromium.new_page(offline=True, **options)
        pages.append(page)
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda request: requests.append(request.url.partition("#")[0]))
        if host:
            path.with_name("host.html").write_text(host, encoding="utf-8")
        page.goto(path.with_name("host.html" if host else path.name).as_uri() + at)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert faults == []
    assert set(requests) <= {path.as_uri(), path.with_name("host.html").as_uri()}


def ranks(page):
    return page.locator(".day:visible").evaluate_all("days => days.map(day => +day.dataset.rank)")
