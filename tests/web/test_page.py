"""What the published page shows."""

from dataclasses import replace

import pytest
from page_fixtures import ranks
from playwright.sync_api import expect
from timeline_builders import HOSTILE, URL, edited, entry, hostile, long_flood, sentence, timeline

from tlgraph.graph.model.timeline import Reports
from tlgraph.output.safety import safe_text

LEFT_EDGES = """(element, words) => words.map(word => {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), range = new Range();
    while (texts.nextNode() && !texts.currentNode.data.includes(word));
    const start = texts.currentNode.data.indexOf(word);
    range.setStart(texts.currentNode, start);
    range.setEnd(texts.currentNode, start + 1);
    return range.getBoundingClientRect().left;
})"""


def test_a_day_has_its_picture_headline_sentences_and_sources(visit):
    day = visit().locator("#day-2020-03-02")
    expect(day.locator("h3")).to_have_text("River floods the old town")
    expect(day.locator(".sentence .text").first).to_have_text("The river broke its banks.")
    expect(day.locator("figcaption")).to_contain_text("Water in the market Sample Pictures")
    expect(day.locator(".sentence .origin a")).to_have_attribute("href", URL)
    expect(day.locator("img")).to_have_js_property("naturalWidth", 640)


def test_the_slider_goes_from_five_days_to_all(visit):
    page = visit()
    assert ranks(page) == [1, 3, 2, 8, 7, 6, 5, 4]
    page.get_by_role("slider").press("Home")
    assert ranks(page) == [1, 3, 2, 5, 4]
    expect(page.get_by_role("status")).to_have_text("5 of 8 days")
    expect(page.locator(".wide .mark.off")).to_have_count(3)
    expect(page.locator(".wide .arc.off")).to_have_count(1)
    page.get_by_role("slider").press("ArrowRight")
    assert ranks(page) == [1, 3, 2, 6, 5, 4]


def test_readers_see_nothing_meant_for_editors(visit, tmp_path):
    page = visit(replace(long_flood(tmp_path), story="hongkong", name="draft"))
    assert page.title() == page.locator("h1").inner_text() == "Timeline: March 2020"
    text = page.locator("header, main, footer").all_text_contents()
    for word in ("hongkong", "draft ", "rank", "pinned", "learned", "s1", "a7c01", "editors"):
        assert word not in " ".join(text).lower()


def test_an_editors_work_is_shown_as_theirs(visit, tmp_path):
    page = visit(edited(tmp_path))
    expect(page.locator("h1")).to_have_text("The spring flood")
    expect(page.locator(".intro")).to_have_text(["It rained for a week.", "Then the river rose."])
    expect(page.locator("h2")).to_have_text(["2–4 March 2020", "9 March 2020"])
    expect(page.locator(".origin")).to_have_text(
        [
            *("Source: Sample Wire", "Sources: Sample Wire, council.example"),
            *("Picture from Sample Wire", "", "Our staff"),
        ]
    )
    expect(page.get_by_alt_text("A stall & a boat")).to_be_visible()
    expect(page.locator(".wide .range")).to_have_count(1)
    expect(page.locator("summary")).to_have_count(2)
    page.locator(".sentence summary").click()
    quotes = page.locator("blockquote:visible")
    expect(quotes).to_have_text(["The river broke its banks.", "River floods"])
    expect(page.locator("footer")).to_contain_text("the editors’ own")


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


@pytest.mark.parametrize(("language", "outlet"), [("ar", "Reuters"), ("en", "الجزيرة")])
def test_a_name_in_the_other_direction_does_not_split_the_date(visit, language, outlet):
    day = entry(sentences=(sentence(source=outlet),))
    page = visit(timeline(day, language=language))
    page.locator("summary").click()
    name, number, year = page.locator(".cited").evaluate(LEFT_EDGES, [outlet, "2 ", "2020"])
    assert [name, number, year] == sorted([name, number, year], reverse=language == "ar")


def test_a_name_keeps_its_punctuation_in_right_to_left_text(visit, tmp_path):
    first = edited(tmp_path).entries[0]
    first = replace(
        first,
        reports=Reports(3, 2, "Yahoo!", first.date),
        images=(replace(first.images[0], credit="Yahoo!"),),
    )
    page = visit(timeline(first, language="ar"))
    for part in (".reports", ".credit"):
        word, mark = page.locator(part).evaluate(LEFT_EDGES, ["Yahoo", "!"])
        assert word < mark


def test_a_mark_leads_to_its_day_even_when_that_is_hidden(visit):
    page = visit()
    page.get_by_role("slider").press("Home")
    page.get_by_role("searchbox").fill("bridge")
    page.locator('.mark:visible[data-day="2020-03-14"]').click()
    expect(page.locator("#day-2020-03-14")).to_be_in_viewport()


def test_the_keyboard_reaches_everything(visit):
    page = visit()
    for key in ("Tab", "Tab", "ArrowRight"):
        page.keyboard.press(key)
    expect(page.locator("#readout")).to_have_text("5 March 2020: Bridge reopens")
    expect(page.locator(".wide .arc.lit")).to_have_attribute("data-to", "2020-03-02")
    page.keyboard.press("Tab")
    expect(page.get_by_role("slider")).to_be_focused()
    for key in ("Shift+Tab", "Home", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#day-2020-03-02")).to_be_focused()
    for key in ("Tab", "Tab", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".passage").first).to_be_visible()


def test_a_small_phone_needs_no_sideways_scrolling(visit, tmp_path):
    story = long_flood(tmp_path)
    unbroken = replace(story.entries[0], sentences=(sentence("w" * 200, source="w" * 90),))
    story = replace(story, title="W" * 40, entries=(unbroken, *story.entries[1:]))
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
    for part in ("h3", ".text", ".caption", ".source", "cite", "mark"):
        assert page.locator(part).first.text_content() == safe_text(text)
    assert page.locator(".credit").text_content() == f"{safe_text(text)} ©"
    assert page.locator("h1").text_content() == safe_text(text)
    assert (page.locator("script").count(), page.locator("img").count()) == (2, 1)
    assert page.locator('a:not([href^="#"])').count() == 0


def test_an_editors_hostile_text_stays_text(visit, tmp_path):
    text = " ".join([HOSTILE[2], *HOSTILE])
    page = visit(hostile(tmp_path, text, edited=True))
    for part in ("h3", ".source", "cite", "blockquote"):
        assert page.locator(part).first.text_content() == safe_text(text)
    assert page.locator("img").get_attribute("alt") == safe_text(text)
    assert HOSTILE[1] in page.locator(".intro").first.text_content()
    assert (page.locator("script").count(), page.locator("img").count()) == (2, 1)
    assert page.locator('a:not([href^="#"])').count() == 0


def test_in_a_notebook_the_page_works_but_stays_in_its_frame(visit, tmp_path):
    page = visit(host="<h1>Notes</h1>" + long_flood(tmp_path)._repr_html_())
    inner = page.frame_locator("iframe")
    inner.locator("h2 a").first.click()
    inner.get_by_text("Skip to the days").press("Enter")
    inner.get_by_role("slider").press("Home")
    expect(inner.get_by_role("status")).to_have_text("5 of 8 days")
    assert page.locator("style, script").count() == 0
    assert page.evaluate("document.querySelector('iframe').contentDocument") is None


def test_in_a_notebook_text_stays_text(visit, tmp_path):
    text = '"></iframe><img src=x onerror=alert(1)> &amp; <b>'
    page = visit(host=hostile(tmp_path, text, edited=True)._repr_html_())
    expect(page.frame_locator("iframe").locator("h1")).to_have_text(text)
    assert page.locator("body *").count() == 1
