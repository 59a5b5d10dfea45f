from dataclasses import replace

import pytest
from browser_fixtures import chromium  # noqa: F401
from playwright.sync_api import expect
from timeline_builders import HOSTILE, URL, entry, hostile, long_flood, sentence, timeline

from tlgraph.output.formats import write
from tlgraph.output.safety import safe_text


@pytest.fixture
def visit(chromium, tmp_path):  # noqa: F811
    """Open a timeline's page. Any console message, script error or request fails the test."""
    path, pages, faults, requests = tmp_path / "timeline.html", [], [], []

    def open_page(shown=None, **options):
        write(shown or long_flood(tmp_path), path)
        page = chromium.new_page(offline=True, **options)
        pages.append(page)
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda request: requests.append(request.url))
        page.goto(path.as_uri())
        return page

    yield open_page
    for page in pages:
        page.close()
    assert faults == []
    assert set(requests) == {path.as_uri()}


def ranks(page):
    return page.locator(".day:visible").evaluate_all("days => days.map(day => +day.dataset.rank)")


def test_a_day_has_its_picture_headline_sentences_and_sources(visit):
    day = visit().locator("#day-2020-03-02")
    expect(day.locator("h3")).to_have_text("River floods the old town")
    expect(day.locator(".sentence .text").first).to_have_text("The river broke its banks.")
    expect(day.locator("figcaption")).to_contain_text("Water in the market Sample Pictures")
    expect(day.locator(".sentence a")).to_have_attribute("href", URL)
    expect(day.locator("img")).to_have_js_property("naturalWidth", 640)


def test_the_slider_goes_from_five_days_to_all(visit):
    page = visit()
    assert ranks(page) == [1, 3, 2, 8, 7, 6, 5, 4]
    page.get_by_role("slider").press("Home")
    assert ranks(page) == [1, 3, 2, 5, 4]
    expect(page.get_by_role("status")).to_have_text("5 of 8 days")
    expect(page.locator(".mark.off")).to_have_count(3)
    expect(page.locator(".arc.off")).to_have_count(1)
    page.get_by_role("slider").press("ArrowRight")
    assert ranks(page) == [1, 3, 2, 6, 5, 4]


def test_the_filter_needs_every_word_and_works_with_the_slider(visit):
    page = visit()
    for words, expected in [("CAFE river", [1]), ("market", [1]), ("2020-03-05", [3]), (".*", [])]:
        page.get_by_role("searchbox").fill(words)
        assert ranks(page) == expected
    page.get_by_role("button", name="Show all days").click()
    assert len(ranks(page)) == 8
    page.get_by_role("searchbox").fill("repairs")
    page.get_by_role("slider").press("Home")
    assert ranks(page) == [5, 4]


@pytest.mark.parametrize("scripts", [True, False])
def test_the_passage_is_one_click_away(visit, scripts):
    page = visit(java_script_enabled=scripts)
    assert page.locator("#controls").is_visible() == scripts
    passage = page.locator(".passage").nth(1)
    assert not passage.is_visible()
    page.locator("summary").nth(1).click()
    original = "The café quarter was evacuated yesterday."
    assert passage.locator("mark").inner_text() == original
    assert " ".join(passage.inner_text().split()).startswith(
        f"Sirens sounded at dawn. {original} Nobody was hurt. "
        "Town counts the cost Sample Daily, 3 March 2020"
    )


def test_a_mark_leads_to_its_day_even_when_that_is_hidden(visit):
    page = visit()
    page.get_by_role("slider").press("Home")
    page.get_by_role("searchbox").fill("bridge")
    page.locator('.mark[data-day="2020-03-14"]').click()
    expect(page.locator("#day-2020-03-14")).to_be_in_viewport()


def test_the_keyboard_reaches_everything(visit):
    page = visit()
    for key in ("Tab", "Tab", "ArrowRight"):
        page.keyboard.press(key)
    expect(page.locator("#readout")).to_have_text("5 March 2020: Bridge reopens")
    expect(page.locator(".arc.lit")).to_have_attribute("data-to", "2020-03-02")
    page.keyboard.press("Tab")
    expect(page.get_by_role("slider")).to_be_focused()
    for key in ("Shift+Tab", "Home", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#day-2020-03-02")).to_be_focused()
    for key in ("Tab", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".passage").first).to_be_visible()


def test_a_small_phone_needs_no_sideways_scrolling(visit, tmp_path):
    story = long_flood(tmp_path)
    unbroken = replace(story.entries[0], sentences=(sentence("w" * 200, source="w" * 90),))
    story = replace(story, story="W" * 40, entries=(unbroken, *story.entries[1:]))
    page = visit(story, viewport={"width": 320, "height": 600})
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_dark_on_screen_but_white_and_without_controls_in_print(visit):
    page = visit(color_scheme="dark")
    expect(page.locator("html")).to_have_css("background-color", "rgb(21, 23, 27)")
    page.emulate_media(media="print")
    expect(page.locator("html")).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(page.locator("input:visible")).to_have_count(0)


@pytest.mark.parametrize("days", [(), (entry(),)])
def test_a_short_timeline_has_no_slider(visit, days):
    page = visit(timeline(*days))
    assert len(ranks(page)) == len(days)
    expect(page.locator("#detail")).to_be_hidden()


def test_hostile_text_stays_text(visit, tmp_path):
    text = " ".join([HOSTILE[2], *HOSTILE])
    page = visit(hostile(tmp_path, text))
    for part in ("h3", ".text", ".caption", ".credit", ".source", "cite", "mark"):
        assert page.locator(part).first.text_content() == safe_text(text)
    assert page.locator("h1").text_content() == safe_text(f"{text}: {text}")
    assert page.locator("script").count() == page.locator("img").count() == 1
    assert page.locator('a:not([href^="#"])').count() == 0
